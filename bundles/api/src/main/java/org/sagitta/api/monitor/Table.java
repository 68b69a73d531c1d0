package org.sagitta.api.monitor;

import java.util.List;

/**
 * Figures, formatted by whoever knows their meaning.
 *
 * @param rows each with a cell for every column; the first cell names the row
 */
public record Table(List<String> columns, List<List<String>> rows) {
  /** Checks the rows' lengths, and takes copies of the lists. */
  public Table {
    columns = List.copyOf(columns);
    rows = rows.stream().map(List::copyOf).toList();
    for (List<String> row : rows) {
      if (row.size() != columns.size()) {
        throw new IllegalArgumentException(row + " does not fit the columns " + columns);
      }
    }
  }
}
