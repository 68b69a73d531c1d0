package org.sagitta.reader.file.internal.table;

import static org.sagitta.reader.file.internal.table.Layout.ABSENT;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.TableFormat;
import org.sagitta.support.input.TableInput;

/** One pass over a table whose rows are clusters. */
final class ClusterTable implements Closeable {
  private final TableInput rows;
  private final Layout layout;
  private final int[] clusterCells;

  private ClusterTable(TableInput rows, Layout layout) {
    this.rows = rows;
    this.layout = layout;
    clusterCells = layout.clusterCells();
  }

  static ClusterTable open(Path file, TableFormat format, Unit unit) throws IOException {
    TableInput rows = format.open(file, Layout::lacking);
    try {
      return new ClusterTable(rows, Layout.of(rows.headings(), unit));
    } catch (BadInput e) {
      rows.close();
      throw new BadInput(rows.headerPlace(), e.reason());
    }
  }

  TableInput rows() {
    return rows;
  }

  Layout layout() {
    return layout;
  }

  boolean hasEvents() {
    return layout.event() != ABSENT;
  }

  /** Prepares to read everything. */
  void selectAll() {
    IntStream event = hasEvents() ? IntStream.of(layout.event()) : IntStream.empty();
    rows.select(IntStream.concat(IntStream.of(clusterCells), event).toArray());
  }

  /** Prepares to read the events' numbers; with x, a row that lacks its number is not empty. */
  void selectEvents() {
    rows.select(layout.event(), layout.x());
  }

  long event() {
    return whole(layout.event(), 0, Long.MAX_VALUE, 0);
  }

  /** Returns whether this row has a cluster. One with a number alone stands for an empty event. */
  boolean hasCluster() {
    for (int cell : clusterCells) {
      if (!rows.isEmpty(cell)) {
        return true;
      }
    }
    return !hasEvents();
  }

  /** Adds this row's cluster, with the sector or row 0 where the table has none. */
  void addTo(Columns columns) {
    Unit unit = layout.unit();
    float x = unit.toCm(rows.number(layout.x()));
    float y = unit.toCm(rows.number(layout.y()));
    float z = unit.toCm(rows.number(layout.z()));
    int sector = (int) whole(layout.sector(), Short.MIN_VALUE, Short.MAX_VALUE, 0);
    int row = (int) whole(layout.row(), Short.MIN_VALUE, Short.MAX_VALUE, 0);
    int id = (int) whole(layout.id(), Integer.MIN_VALUE, Integer.MAX_VALUE, columns.size());
    boolean hasCharge = layout.charge() != ABSENT && !rows.isEmpty(layout.charge());
    columns.add(id, sector, row, x, y, z, hasCharge ? (float) rows.number(layout.charge()) : 0);
  }

  private long whole(int cell, long min, long max, long ifAbsent) {
    if (cell == ABSENT) {
      return ifAbsent;
    }
    long value = rows.whole(cell);
    if (value < min || value > max) {
      throw rows.refusal(cell, value + " is out of range");
    }
    return value;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
