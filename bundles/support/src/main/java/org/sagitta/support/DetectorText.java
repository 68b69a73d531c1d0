package org.sagitta.support;

import static java.util.stream.Collectors.joining;
import static org.sagitta.support.NumberLists.numbers;
import static org.sagitta.support.NumberLists.numbersOr;
import static org.sagitta.support.NumberLists.text;
import static org.sagitta.support.NumberLists.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sagitta.api.settings.ClusterVariance;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.FieldMap;
import org.sagitta.api.settings.Gas;
import org.sagitta.api.settings.Layer;
import org.sagitta.api.settings.PadRow;

/**
 * A detector as keys and values, each key after a prefix. People give the rows by regions of even
 * spacing; they are written one by one, which holds for any detector.
 */
final class DetectorText {
  private static final int COEFFICIENTS = 6;
  private static final int LAYER_NUMBERS = 3;
  private static final Pattern PADS_BY_ROWS = Pattern.compile("(\\d{1,5})(?:x(\\d{1,4}))?");

  private DetectorText() {}

  static Detector read(Values values, String prefix) {
    List<PadRow> rows = singleRows(values, prefix);
    for (int i = 0; rows.isEmpty() || values.has(prefix + "region." + i + ".pads"); i++) {
      rows.addAll(region(values, prefix + "region." + i + "."));
    }
    float[] map = numbers(values, prefix + "fieldMap", COEFFICIENTS);
    return new Detector(
        values.get(prefix + "name", String.class),
        values.get(prefix + "sectorsPerSide", Integer.class),
        values.get(prefix + "firstSectorDegrees", Float.class),
        values.get(prefix + "driftLength", Float.class),
        rows,
        new Gas(
            values.get(prefix + "gas.density", Float.class),
            values.get(prefix + "gas.radiationLength", Float.class)),
        new FieldMap(map[0], map[1], map[2], map[3], map[4], map[5]),
        values.get(prefix + "maxField", Float.class),
        layers(values, prefix + "innerMaterial"));
  }

  /** Unless their lengths are given, pads reach to the nearest row. */
  private static List<PadRow> singleRows(Values values, String prefix) {
    List<float[]> given = new ArrayList<>();
    while (values.has(prefix + "row." + given.size())) {
      given.add(numbers(values, prefix + "row." + given.size(), 2 + 2 * COEFFICIENTS));
    }
    float[] spacings = new float[given.size()];
    Arrays.fill(spacings, Float.MAX_VALUE);
    for (int i = 1; i < spacings.length; i++) {
      spacings[i] = given.get(i)[0] - given.get(i - 1)[0];
      spacings[i - 1] = Math.min(spacings[i - 1], Math.abs(spacings[i]));
    }
    float[] lengths = numbersOr(values, prefix + "padLengths", spacings);
    List<PadRow> rows = new ArrayList<>();
    for (int i = 0; i < lengths.length; i++) {
      float[] row = given.get(i);
      rows.add(
          new PadRow(
              row[0], row[1], lengths[i], variance(row, 2), variance(row, 2 + COEFFICIENTS)));
    }
    return rows;
  }

  static Map<String, String> write(Detector detector, String prefix) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put(prefix + "name", detector.name());
    values.put(prefix + "sectorsPerSide", Integer.toString(detector.sectorsPerSide()));
    values.put(prefix + "firstSectorDegrees", text(detector.firstSectorDegrees()));
    values.put(prefix + "driftLength", text(detector.driftLength()));
    values.put(prefix + "gas.density", text(detector.gas().density()));
    values.put(prefix + "gas.radiationLength", text(detector.gas().radiationLength()));
    values.put(prefix + "maxField", text(detector.maxField()));
    values.put(prefix + "fieldMap", text(detector.fieldMap().coefficients()));
    if (!detector.innerMaterial().isEmpty()) {
      values.put(
          prefix + "innerMaterial",
          detector.innerMaterial().stream()
              .map(layer -> text(layer.radius(), layer.radiationLengths(), layer.mass()))
              .collect(joining(", ")));
    }
    values.put(
        prefix + "padLengths",
        detector.rows().stream().map(row -> text(row.padLength())).collect(joining(" ")));
    for (int i = 0; i < detector.rows().size(); i++) {
      PadRow row = detector.rows().get(i);
      String y = text(row.varianceY().coefficients());
      String z = text(row.varianceZ().coefficients());
      values.put(prefix + "row." + i, String.join(" ", text(row.x(), row.halfWidth()), y, z));
    }
    return values;
  }

  private static List<PadRow> region(Values values, String prefix) {
    List<Integer> pads = padsPerRow(values, prefix + "pads");
    double firstX = values.get(prefix + "firstX", Double.class);
    double spacing = values.get(prefix + "rowSpacing", Double.class);
    double pitch = values.get(prefix + "padPitch", Double.class);
    float length = values.get(prefix + "padLength", Float.class, (float) spacing);
    ClusterVariance y = variance(numbers(values, prefix + "varianceY", COEFFICIENTS), 0);
    ClusterVariance z = variance(numbers(values, prefix + "varianceZ", COEFFICIENTS), 0);
    List<PadRow> rows = new ArrayList<>();
    for (int i = 0; i < pads.size(); i++) {
      rows.add(
          new PadRow(
              (float) (firstX + i * spacing), (float) (pads.get(i) * pitch / 2), length, y, z));
    }
    return rows;
  }

  private static List<Integer> padsPerRow(Values values, String key) {
    List<Integer> pads = new ArrayList<>();
    for (String word : words(values, key)) {
      Matcher run = PADS_BY_ROWS.matcher(word);
      if (!run.matches()) {
        throw new SettingsException(key, "\"" + word + "\" is not pads x rows, such as 68x4");
      }
      int rows = run.group(2) == null ? 1 : Integer.parseInt(run.group(2));
      pads.addAll(Collections.nCopies(rows, Integer.valueOf(run.group(1))));
    }
    return pads;
  }

  private static ClusterVariance variance(float[] c, int at) {
    return new ClusterVariance(c[at], c[at + 1], c[at + 2], c[at + 3], c[at + 4], c[at + 5]);
  }

  private static List<Layer> layers(Values values, String key) {
    float[] numbers = values.offers(key) ? numbers(values, key) : new float[0];
    if (numbers.length % LAYER_NUMBERS != 0) {
      throw new SettingsException(
          key, "needs a radius, radiation lengths and g/cm2 for each layer");
    }
    List<Layer> layers = new ArrayList<>();
    for (int at = 0; at < numbers.length; at += LAYER_NUMBERS) {
      layers.add(new Layer(numbers[at], numbers[at + 1], numbers[at + 2]));
    }
    return layers;
  }
}
