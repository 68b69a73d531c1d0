package org.sagitta.qa;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;

/** Some series over one axis. */
record Graph(String title, String yLabel, Style style, List<Series> series) implements Chart {
  /** How the series are drawn. */
  enum Style {
    COUNTS,
    LOG_COUNTS,
    /** The second series is what is expected of the first. */
    COUNTS_AND_CURVE,
    /** With error bars. */
    POINTS
  }

  /** Leaves out the empty series. */
  Graph {
    series = series.stream().filter(one -> !one.points().isEmpty()).toList();
  }

  static Graph counts(String title, String counted, Histogram histogram) {
    return new Graph(
        title, counted, Style.COUNTS, List.of(Series.counts(counted, histogram.total())));
  }

  static Graph points(String title, String yLabel, List<Series> series) {
    return new Graph(title, yLabel, Style.POINTS, series);
  }

  @Override
  public boolean isEmpty() {
    return series.isEmpty();
  }

  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("title", title);
    json.writeStringField("style", style.name());
    json.writeStringField("yLabel", yLabel);
    QaFile.write(json, "x", series.get(0).axis());
    json.writeArrayFieldStart("series");
    for (Series one : series) {
      json.writeStartObject();
      json.writeStringField("name", one.name());
      json.writeArrayFieldStart("points");
      for (Series.Point point : one.points()) {
        json.writeArray(new double[] {point.bin(), point.value(), point.low(), point.high()}, 0, 4);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
