package org.sagitta.sink.file.internal;

import static org.sagitta.sink.file.internal.Column.ids;
import static org.sagitta.sink.file.internal.Column.int32;
import static org.sagitta.sink.file.internal.Column.int64;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.tracking.Segment;

/** The table with a row for each sector track. */
final class SectorTable {
  private record Row(long event, int index, Segment segment) {}

  private SectorTable() {}

  static Table<?> of(boolean withIds) {
    return new Table<>(
        List.of(
            int64("event", Row::event),
            int32("sectorTrack", Row::index),
            int32("sector", row -> row.segment.sector()),
            ids("clusterIds", row -> idsOf(withIds ? row.segment.hits() : List.of())),
            int32("clusters", row -> row.segment.hits().size())),
        SectorTable::rows);
  }

  private static IntBuffer idsOf(List<Segment.Hit> hits) {
    return IntBuffer.wrap(hits.stream().mapToInt(Segment.Hit::id).toArray());
  }

  private static void rows(Outcome outcome, Table.RowTaker<Row> taker) throws IOException {
    if (outcome instanceof Outcome.Tracked event) {
      int index = 0;
      for (Segment segment : event.segments()) {
        taker.take(new Row(event.admission().id().number(), index++, segment));
      }
    }
  }
}
