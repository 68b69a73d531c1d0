package org.sagitta.reader.file.internal.table;

import static org.sagitta.reader.file.internal.table.Layout.ABSENT;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Geometry;
import org.sagitta.reader.file.internal.clusters.Places;
import org.sagitta.support.input.BadInput;

/** Collects the rows of one event, and works out what the table leaves unsaid. */
final class TableEvent {
  private final ClusterTable table;
  private final Columns columns;
  private final Places places;

  TableEvent(ClusterTable table, Columns columns) {
    this.table = table;
    this.columns = columns;
    places = new Places(table.rows().positionName(), 1);
  }

  /** Takes the row at which the table stands. */
  void addRow() {
    if (table.hasCluster()) {
      places.put(columns.size(), table.rows().position());
      table.addTo(columns);
    }
  }

  Contents finish(Optional<Geometry> known) {
    Layout layout = table.layout();
    boolean hasSectors = layout.sector() != ABSENT;
    boolean hasRows = layout.row() != ABSENT;
    Frame frame = layout.local() ? Frame.LOCAL : Frame.GLOBAL;
    if (known.isPresent()) {
      Geometry geometry = known.get();
      if (!hasSectors) {
        geometry.locator().findSectors(columns);
      } else if (!layout.local()) {
        frame = geometry.fit().frameOf(columns, hasRows);
      }
      geometry.fit().check(columns.view(frame), hasRows, places);
      if (!hasRows) {
        geometry.locator().findRows(columns, frame);
      }
    } else if (!hasSectors || !hasRows) {
      throw new BadInput("a table without sector and row needs the setting detector");
    }
    Clusters clusters = columns.view(frame);
    if (layout.id() != ABSENT) {
      refuseRepeatedId(clusters);
    }
    return new Contents(clusters, places);
  }

  private void refuseRepeatedId(Clusters clusters) {
    OptionalInt repeat = firstRepeatedId(clusters);
    if (repeat.isPresent()) {
      throw new BadInput(
          places.apply(repeat.getAsInt()),
          "the id %s comes twice in one event; if the column does not name clusters, rename it"
              .formatted(clusters.id(repeat.getAsInt())));
    }
  }

  /** Returns the index of the first cluster whose id an earlier one has. */
  static OptionalInt firstRepeatedId(Clusters clusters) {
    ClusterIndex byId = new ClusterIndex(clusters);
    return IntStream.range(0, clusters.size())
        .filter(index -> byId.indexOf(clusters.id(index)) != index)
        .findFirst();
  }
}
