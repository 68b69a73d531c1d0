package org.sagitta.reader.file.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.support.input.BadInput;

/**
 * The cell of each column in a table's rows, or {@link #ABSENT}.
 *
 * @param local whether the headings say that x and y are in the sector's frame
 */
record Layout(
    int x,
    int y,
    int z,
    int sector,
    int row,
    int id,
    int charge,
    int event,
    boolean local,
    Unit unit) {
  static final int ABSENT = -1;

  /** Returns how many of the three positions a row of headings lacks. */
  static int lacking(List<String> cells) {
    return missing(parse(cells)).size();
  }

  /**
   * Reads a header.
   *
   * @param unit that of positions whose headings name none
   * @throws BadInput with no place, if a column is missing or ambiguous
   */
  static Layout of(List<String> cells, Unit unit) {
    List<Heading> headings = parse(cells);
    List<Column> missing = missing(headings);
    if (!missing.isEmpty()) {
      throw new BadInput(
          "the header has no column %s; it needs x, y and z, or localX, localY, z and sector"
              .formatted(String.join(", ", missing.stream().map(Column::label).toList())));
    }
    List<Column> positions = positions(headings);
    boolean local = positions.contains(Column.LOCAL_X);
    int[] xyz = positions.stream().mapToInt(column -> cellOf(column, headings)).toArray();
    int sector = cellOf(Column.SECTOR, headings);
    if (local && sector == ABSENT) {
      throw new BadInput("localX and localY need the column sector");
    }
    return new Layout(
        xyz[0],
        xyz[1],
        xyz[2],
        sector,
        cellOf(Column.ROW, headings),
        cellOf(Column.ID, headings),
        cellOf(Column.CHARGE, headings),
        cellOf(Column.EVENT, headings),
        local,
        commonUnit(IntStream.of(xyz).mapToObj(cell -> headings.get(cell).unit()), unit));
  }

  /** Returns the cells that make up a cluster. */
  int[] clusterCells() {
    return IntStream.of(x, y, z, sector, row, id, charge).filter(cell -> cell != ABSENT).toArray();
  }

  private static List<Heading> parse(List<String> cells) {
    return cells.stream().map(Heading::of).toList();
  }

  private static List<Column> positions(List<Heading> headings) {
    return cellsOf(Column.X, headings).length == 0 && cellsOf(Column.LOCAL_X, headings).length > 0
        ? List.of(Column.LOCAL_X, Column.LOCAL_Y, Column.Z)
        : List.of(Column.X, Column.Y, Column.Z);
  }

  private static List<Column> missing(List<Heading> headings) {
    return positions(headings).stream().filter(c -> cellsOf(c, headings).length == 0).toList();
  }

  private static int cellOf(Column column, List<Heading> headings) {
    int[] cells = cellsOf(column, headings);
    if (cells.length > 1) {
      throw new BadInput("the header has the column " + column.label() + " twice");
    }
    return cells.length == 0 ? ABSENT : cells[0];
  }

  /** Returns the cells that have the most preferred of a column's names. */
  private static int[] cellsOf(Column column, List<Heading> headings) {
    for (String name : column.names()) {
      int[] cells =
          IntStream.range(0, headings.size())
              .filter(cell -> headings.get(cell).name().equals(name))
              .toArray();
      if (cells.length > 0) {
        return cells;
      }
    }
    return new int[0];
  }

  private static Unit commonUnit(Stream<Optional<Unit>> named, Unit unnamed) {
    List<Unit> units = named.map(unit -> unit.orElse(unnamed)).distinct().toList();
    if (units.size() > 1) {
      throw new BadInput("x, y and z have different units; name the same one in each heading");
    }
    return units.get(0);
  }
}
