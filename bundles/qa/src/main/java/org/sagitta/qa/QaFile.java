package org.sagitta.qa;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * Histograms as JSON, with the figures that follow from them. docs/qa.md has the format.
 *
 * @param positions the last event of each reader that a live sink has counted
 */
public record QaFile(Histograms histograms, Map<String, Long> positions) {
  static final String FORMAT = "sagitta-qa";
  static final int VERSION = 1;

  /** Far above the histograms of the largest detector. */
  private static final long MAX_BYTES = 64 << 20;

  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxDocumentLength(MAX_BYTES).build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER) // The same digits on every JDK.
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  /** Reads a file, or fails with its name, the place and the cause. */
  public static QaFile read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + ": there is no such file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  static QaFile read(InputStream in) throws IOException {
    try (JsonParser json = JSON.createParser(in)) {
      try {
        return new QaParser(json).file();
      } catch (JsonProcessingException | IllegalArgumentException e) {
        String cause =
            e instanceof JsonProcessingException bad ? bad.getOriginalMessage() : e.getMessage();
        throw new IOException("line " + json.currentLocation().getLineNr() + ": " + cause, e);
      }
    }
  }

  /** Writes it, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.useDefaultPrettyPrinter();
      json.writeStartObject();
      json.writeStringField("format", FORMAT);
      json.writeNumberField("version", VERSION);
      json.writeArrayFieldStart("settings");
      for (String version : histograms.settings()) {
        json.writeString(version);
      }
      json.writeEndArray();
      json.writeObjectFieldStart("figures");
      for (Map.Entry<String, Double> figure : new Report(histograms).figures().entrySet()) {
        json.writeNumberField(figure.getKey(), figure.getValue());
      }
      json.writeEndObject();
      writeNumbers(json, "positions", positions);
      writeNumbers(json, "counters", histograms.counters());
      json.writeObjectFieldStart("histograms");
      for (Histogram histogram : histograms.all()) {
        write(json, histogram);
      }
      json.writeEndObject();
      json.writeEndObject();
    }
  }

  private static void writeNumbers(JsonGenerator json, String name, Map<String, Long> numbers)
      throws IOException {
    json.writeObjectFieldStart(name);
    for (Map.Entry<String, Long> number : new TreeMap<>(numbers).entrySet()) {
      json.writeNumberField(number.getKey(), number.getValue());
    }
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Histogram histogram) throws IOException {
    Booking booking = histogram.booking();
    json.writeObjectFieldStart(booking.name());
    write(json, "axis", booking.axis());
    if (booking.by() != null) {
      write(json, "by", booking.by());
    }
    json.writeArrayFieldStart("counts");
    for (int slice = 0, slices = histogram.sliceCount(); slice < slices; slice++) {
      long[] counts = histogram.counts(slice);
      json.writeArray(counts, 0, counts.length);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  static void write(JsonGenerator json, String name, Axis axis) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeStringField("label", axis.label());
    json.writeNumberField("bins", axis.bins());
    json.writeNumberField("min", axis.min());
    json.writeNumberField("max", axis.max());
    json.writeBooleanField("logarithmic", axis.logarithmic());
    json.writeEndObject();
  }
}
