package org.sagitta.qa;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A value for each pair of bins, shown as a colour. */
record ColourMap(String title, String zLabel, Style style, Axis x, Axis y, List<Cell> cells)
    implements Chart {
  /** How values become colours. */
  enum Style {
    COUNT_MAP,
    LOG_MAP,
    /** For values on both sides of 0. */
    SIGNED_MAP
  }

  /** The value in a bin of x and a bin of y. */
  record Cell(int x, int y, double value) {}

  /** Shows a histogram with its second axis as x. */
  static ColourMap counts(String title, String counted, Style style, Histogram histogram) {
    Axis x = Objects.requireNonNull(histogram.booking().by());
    Axis y = histogram.booking().axis();
    List<Cell> cells = new ArrayList<>();
    for (int column = 1; column < Math.min(histogram.sliceCount(), x.bins() + 1); column++) {
      for (Series.Point point : Series.counts(counted, histogram.slice(column)).points()) {
        cells.add(new Cell(column, point.bin(), point.value()));
      }
    }
    return new ColourMap(title, counted, style, x, y, cells);
  }

  /** Shows the means that follow from sums, given in thousandths, and from their counts. */
  static ColourMap means(String title, String zLabel, Histogram thousandths, Histogram counts) {
    ColourMap all = counts(title, zLabel, Style.COUNT_MAP, counts);
    List<Cell> cells = new ArrayList<>();
    for (Cell cell : all.cells()) {
      if (cell.value() >= Series.MIN_ENTRIES) {
        double sum = 1e-3 * thousandths.count(cell.x(), cell.y());
        cells.add(new Cell(cell.x(), cell.y(), sum / cell.value()));
      }
    }
    return new ColourMap(title, zLabel, Style.SIGNED_MAP, all.x(), all.y(), cells);
  }

  @Override
  public boolean isEmpty() {
    return cells.isEmpty();
  }

  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("title", title);
    json.writeStringField("style", style.name());
    json.writeStringField("zLabel", zLabel);
    QaFile.write(json, "x", x);
    QaFile.write(json, "y", y);
    json.writeArrayFieldStart("cells");
    for (Cell cell : cells) {
      json.writeArray(new double[] {cell.x(), cell.y(), Math.rint(cell.value() * 1e3) / 1e3}, 0, 3);
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
