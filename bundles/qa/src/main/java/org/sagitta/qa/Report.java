package org.sagitta.qa;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sagitta.api.monitor.Table;

/** What some histograms show, as it stood when the report was made. */
public final class Report {
  private final List<String> settings;
  private final List<Section> sections;

  /**
   * Works out the figures and the charts.
   *
   * @throws IllegalArgumentException if a histogram is not binned as this version bins it
   */
  public Report(Histograms histograms) {
    settings = List.copyOf(histograms.settings());
    sections = Section.allOf(histograms);
  }

  /** Returns the figures by name, in the report's order, but for those with nothing to measure. */
  public Map<String, Double> figures() {
    Map<String, Double> figures = new LinkedHashMap<>();
    sections.stream()
        .flatMap(section -> section.figures().stream())
        .filter(figure -> Double.isFinite(figure.value()))
        .forEach(figure -> figures.put(figure.name(), figure.value()));
    return figures;
  }

  /** Writes a page that needs no other file and no network, and leaves the stream open. */
  public void writeHtml(OutputStream out) throws IOException {
    // Inside a script, only "<" can end the data or start markup.
    String data = content().replace("<", "\\u003c");
    String page =
        resource("report.html")
            .formatted(
                resource("report.css"),
                data,
                resource("lib/echarts.min.js"),
                resource("charts.js"),
                resource("report.js"));
    out.write(page.getBytes(UTF_8));
  }

  private String content() throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = QaFile.JSON.createGenerator(text)) {
      json.writeStartObject();
      json.writeFieldName("settings");
      write(json, settings);
      json.writeArrayFieldStart("sections");
      for (Section section : sections) {
        write(json, section);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, Section section) throws IOException {
    Table table = section.table();
    json.writeStartObject();
    json.writeStringField("title", section.title());
    json.writeStringField("text", section.text());
    json.writeFieldName("columns");
    write(json, table.columns());
    json.writeArrayFieldStart("rows");
    for (List<String> row : table.rows()) {
      write(json, row);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("charts");
    for (Chart chart : section.charts()) {
      chart.writeTo(json);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, List<String> texts) throws IOException {
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Report.class.getResourceAsStream("/report/" + name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    }
  }
}
