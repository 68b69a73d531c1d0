package org.sagitta.support;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rows of cells, printed in aligned columns. */
public final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();

  /** Starts with the columns' headings. */
  public TextTable(String... headings) {
    add((Object[]) headings);
  }

  /** Adds a row. */
  public void add(Object... cells) {
    rows.add(Stream.of(cells).map(Object::toString).toList());
  }

  /** Prints all rows on standard output. */
  public void print() {
    StringBuilder format = new StringBuilder();
    for (int column = 0; column < rows.get(0).size(); column++) {
      format.append("%-").append(width(column) + 2).append('s');
    }
    rows.forEach(
        row -> System.out.println(format.toString().formatted(row.toArray()).stripTrailing()));
  }

  private int width(int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
  }
}
