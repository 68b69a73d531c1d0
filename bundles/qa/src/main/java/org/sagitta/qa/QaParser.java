package org.sagitta.qa;

import static com.fasterxml.jackson.core.JsonToken.END_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.END_OBJECT;
import static com.fasterxml.jackson.core.JsonToken.START_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NUMBER_INT;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads a {@link QaFile}, with its keys in any order. Each method starts on its value's token. */
record QaParser(JsonParser json) {
  private static final String FOREIGN = "this is not a JSON of Sagitta's QA histograms";

  QaFile file() throws IOException {
    require(json.nextToken() == START_OBJECT, FOREIGN);
    Histograms histograms = new Histograms();
    Map<String, Long> positions = new HashMap<>();
    boolean ours = false;
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "format" -> ours = QaFile.FORMAT.equals(json.getValueAsString());
        case "version" ->
            require(
                wholeNumber() == QaFile.VERSION,
                "this Sagitta reads version " + QaFile.VERSION + ", not " + json.getText());
        case "settings" -> {
          for (expect(START_ARRAY, "a list"); json.nextToken() != END_ARRAY; ) {
            expect(JsonToken.VALUE_STRING, "text");
            histograms.note(json.getText());
          }
        }
        case "positions" -> numbers(positions::put);
        case "counters" -> numbers(histograms::count);
        case "histograms" -> {
          for (String name = firstKey(); name != null; name = nextKey()) {
            histogram(name, histograms);
          }
        }
        default -> json.skipChildren();
      }
    }
    require(ours, FOREIGN);
    require(json.nextToken() == null, "more follows the end of the JSON");
    return new QaFile(histograms, positions);
  }

  private void numbers(BiConsumer<String, Long> taker) throws IOException {
    for (String name = firstKey(); name != null; name = nextKey()) {
      taker.accept(name, wholeNumber());
    }
  }

  private void histogram(String name, Histograms into) throws IOException {
    Axis axis = null;
    Axis by = null;
    List<long[]> slices = new ArrayList<>();
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "axis" -> axis = axis();
        case "by" -> by = axis();
        case "counts" -> {
          for (expect(START_ARRAY, "a list"); json.nextToken() != END_ARRAY; ) {
            require(slices.size() < Axis.MAX_BINS + 2, name + " has too many lists of counts");
            slices.add(counts());
          }
        }
        default -> json.skipChildren();
      }
    }
    if (axis == null) {
      throw new IllegalArgumentException(name + " has no axis");
    }
    Histogram histogram = into.book(new Booking(name, axis, by));
    String surplus = name + " has more counts than bins";
    require(slices.size() <= (by == null ? 1 : by.bins() + 2), surplus);
    for (int slice = slices.size() - 1; slice >= 0; slice--) {
      long[] counts = slices.get(slice);
      require(counts.length <= axis.bins() + 2, surplus);
      for (int bin = counts.length - 1; bin >= 0; bin--) {
        histogram.add(slice, bin, counts[bin]);
      }
    }
  }

  private long[] counts() throws IOException {
    LongStream.Builder counts = LongStream.builder();
    expect(START_ARRAY, "a list");
    for (int bin = 0; json.nextToken() != END_ARRAY; bin++) {
      require(bin < Axis.MAX_BINS + 2, "a list of counts is too long");
      counts.add(wholeNumber());
    }
    return counts.build().toArray();
  }

  private Axis axis() throws IOException {
    String label = "";
    int bins = 0;
    double min = Double.NaN;
    double max = Double.NaN;
    boolean logarithmic = false;
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "label" -> label = json.getValueAsString("");
        case "bins" -> bins = json.getIntValue();
        case "min" -> min = json.getDoubleValue();
        case "max" -> max = json.getDoubleValue();
        case "logarithmic" -> logarithmic = json.getBooleanValue();
        default -> {}
      }
      json.skipChildren();
    }
    return new Axis(label, bins, min, max, logarithmic);
  }

  private long wholeNumber() throws IOException {
    expect(VALUE_NUMBER_INT, "a whole number");
    return json.getLongValue();
  }

  private @Nullable String firstKey() throws IOException {
    expect(START_OBJECT, "an object");
    return nextKey();
  }

  /** Moves on to an object's next value and returns its key, or null at the object's end. */
  private @Nullable String nextKey() throws IOException {
    if (json.nextToken() == END_OBJECT) {
      return null;
    }
    String key = json.currentName();
    json.nextToken();
    return key;
  }

  private void expect(JsonToken token, String what) throws IOException {
    if (json.currentToken() != token) {
      throw new IllegalArgumentException("expected " + what + ", not " + json.getText());
    }
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
