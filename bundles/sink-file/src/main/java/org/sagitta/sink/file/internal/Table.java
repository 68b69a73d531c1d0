package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.util.List;
import org.sagitta.api.delivery.Outcome;

/**
 * What a table holds, in any format.
 *
 * @param <R> what a row is made from
 */
record Table<R>(List<Column<R>> columns, Rows<R> rows) {
  /** Finds the rows of an event. */
  interface Rows<R> {
    void of(Outcome event, RowTaker<R> taker) throws IOException;
  }

  /** Takes one row. */
  interface RowTaker<R> {
    void take(R row) throws IOException;
  }

  void write(Outcome event, Cells out) throws IOException {
    rows.of(
        event,
        row -> {
          for (int column = 0; column < columns.size(); column++) {
            columns.get(column).cell().write(row, out);
          }
          out.endRow();
        });
  }
}
