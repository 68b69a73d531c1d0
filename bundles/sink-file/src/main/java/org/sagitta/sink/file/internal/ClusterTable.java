package org.sagitta.sink.file.internal;

import static org.sagitta.sink.file.internal.Column.float32;
import static org.sagitta.sink.file.internal.Column.int32;
import static org.sagitta.sink.file.internal.Column.int64;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.sagitta.api.Clusters;
import org.sagitta.api.delivery.Outcome;

/** The table with a row for each cluster of each track. */
final class ClusterTable {
  private record Row(
      long event,
      int track,
      int id,
      int sector,
      int row,
      float x,
      float y,
      float z,
      float charge) {}

  static final Table<?> TABLE =
      new Table<>(
          List.of(
              int64("event", Row::event),
              int32("track", Row::track),
              int32("id", Row::id),
              int32("sector", Row::sector),
              int32("row", Row::row),
              float32("x", Row::x),
              float32("y", Row::y),
              float32("z", Row::z),
              float32("charge", Row::charge)),
          ClusterTable::rows);

  private ClusterTable() {}

  private static void rows(Outcome outcome, Table.RowTaker<Row> taker) throws IOException {
    if (outcome instanceof Outcome.Tracked event) {
      GlobalClusters clusters = new GlobalClusters(event);
      for (int track = 0; track < event.tracks().size(); track++) {
        for (Row row : gather(event, track, clusters)) {
          taker.take(row);
        }
      }
    }
  }

  /** Fetches a track's clusters before any is written, so that their cache misses overlap. */
  private static List<Row> gather(Outcome.Tracked event, int track, GlobalClusters clusters) {
    long number = event.admission().id().number();
    Clusters given = clusters.given;
    int[] indices = clusters.indicesOf(event.tracks().get(track));
    List<Row> rows = new ArrayList<>(indices.length);
    for (int at : indices) {
      float x = (float) clusters.x(at);
      float y = (float) clusters.y(at);
      rows.add(
          new Row(
              number,
              track,
              given.id(at),
              given.sector(at),
              given.row(at),
              x,
              y,
              given.z(at),
              given.charge(at)));
    }
    return rows;
  }
}
