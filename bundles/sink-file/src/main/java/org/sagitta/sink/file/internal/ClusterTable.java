package org.sagitta.sink.file.internal;

import static org.sagitta.sink.file.internal.Column.float32;
import static org.sagitta.sink.file.internal.Column.ids;
import static org.sagitta.sink.file.internal.Column.int32;
import static org.sagitta.sink.file.internal.Column.int64;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.delivery.Outcome;

/** The table with a row for each cluster of each track. */
final class ClusterTable {
  private record Row(long event, int track, GlobalClusters clusters, int index) {}

  static final Table<?> TABLE =
      new Table<>(
          List.of(
              int64("event", Row::event),
              int32("track", Row::track),
              int32("id", row -> row.clusters.given.id(row.index)),
              int32("sector", row -> row.clusters.given.sector(row.index)),
              int32("row", row -> row.clusters.given.row(row.index)),
              float32("x", row -> (float) row.clusters.x(row.index)),
              float32("y", row -> (float) row.clusters.y(row.index)),
              float32("z", row -> row.clusters.given.z(row.index)),
              float32("charge", row -> row.clusters.given.charge(row.index))),
          ClusterTable::rows);

  private ClusterTable() {}

  private static void rows(Outcome outcome, Table.RowTaker<Row> taker) throws IOException {
    if (outcome instanceof Outcome.Tracked event) {
      GlobalClusters clusters = new GlobalClusters(event);
      for (int track = 0; track < event.tracks().size(); track++) {
        for (IntBuffer ids = event.tracks().get(track).clusterIds(); ids.hasRemaining(); ) {
          int index = clusters.indexOf(ids.get());
          if (index != ClusterIndex.ABSENT) {
            taker.take(new Row(event.admission().id().number(), track, clusters, index));
          }
        }
      }
    }
  }
}
