package org.sagitta.reader.file.internal.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Geometry;
import org.sagitta.support.input.TableFormat;

/**
 * A cluster table on the disk.
 *
 * @param unit that of positions whose headings name none
 */
public record TableFile(Path path, TableFormat format, Unit unit) {
  ClusterTable open() throws IOException {
    return ClusterTable.open(path, format, unit);
  }

  /** Reads the whole table as one event. */
  public Contents read(Optional<Geometry> geometry, Columns columns) throws IOException {
    try (ClusterTable table = open()) {
      table.selectAll();
      TableEvent event = new TableEvent(table, columns);
      long number = -1;
      while (table.rows().next()) {
        if (number >= 0 && table.event() != number) {
          throw table
              .rows()
              .refusal(
                  table.layout().event(),
                  "changes, but a pipe or a file named event.N.* holds one event; rename the file");
        }
        number = table.event();
        event.addRow();
      }
      return event.finish(geometry);
    }
  }
}
