package org.sagitta.support;

import static org.sagitta.support.NumberLists.numbers;
import static org.sagitta.support.NumberLists.numbersOr;
import static org.sagitta.support.NumberLists.text;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sagitta.api.settings.Alignment;
import org.sagitta.api.settings.Alignment.Triple;
import org.sagitta.api.settings.Calibration;
import org.sagitta.api.settings.CorrectionMap;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.Drift;
import org.sagitta.api.settings.Patch;

/** A calibration as keys and values, each key after a prefix. Defaults are not written. */
final class CalibrationText {
  private CalibrationText() {}

  /** Reads a file that holds the keys with no prefix. */
  static Calibration read(Path file, Detector detector) {
    Values values = new Values(SettingsFiles.read(file));
    return naming(
        file.toString(),
        () -> {
          Calibration calibration = read(values, "", detector);
          values.refuseUnknownKeys();
          return calibration;
        });
  }

  static Calibration read(Values values, String prefix, Detector detector) {
    float[] scale = numbersOr(values, prefix + "driftScale", 1, 1);
    float[] offset = numbersOr(values, prefix + "zOffset", 0, 0);
    float[] errors = numbersOr(values, prefix + "errorScale", 1, 1);
    float[] beam = numbersOr(values, prefix + "beam", 0, 0);
    return new Calibration(
        naming(prefix + "driftScale", () -> new Drift(scale[0], offset[0])),
        naming(prefix + "driftScale", () -> new Drift(scale[1], offset[1])),
        numbered(values, prefix + "chamber.", key -> alignment(values, key, detector)),
        map(values, prefix + "map.", detector),
        numbered(values, prefix + "dead.", key -> patch(values, key, detector)),
        numbered(values, prefix + "noisy.", key -> patch(values, key, detector)),
        naming(prefix + "errorScale", () -> new Calibration.ErrorScale(errors[0], errors[1])),
        naming(prefix + "beam", () -> new Calibration.Beam(beam[0], beam[1])));
  }

  private static <T> List<T> numbered(Values values, String prefix, Function<String, T> reader) {
    return values.numbersAfter(prefix).stream().map(n -> reader.apply(prefix + n)).toList();
  }

  private static Alignment alignment(Values values, String key, Detector detector) {
    Patch chamber = rows(values, key, detector);
    float[] shift = numbersOr(values, key + ".shift", 0, 0, 0);
    float[] degrees = numbersOr(values, key + ".degrees", 0, 0, 0);
    return naming(key, () -> new Alignment(chamber, triple(shift), triple(degrees)));
  }

  private static Triple triple(float[] numbers) {
    return new Triple(numbers[0], numbers[1], numbers[2]);
  }

  private static Patch patch(Values values, String key, Detector detector) {
    Patch rows = rows(values, key, detector);
    float[] y = numbersOr(values, key + ".y", -Patch.ANY_Y, Patch.ANY_Y);
    return naming(
        key, () -> new Patch(rows.sectors(), rows.firstRow(), rows.lastRow(), y[0], y[1]));
  }

  private static Patch rows(Values values, String key, Detector detector) {
    List<Integer> sectors = IndexList.read(values, key + ".sectors", detector.sectors());
    List<Integer> rows = IndexList.read(values, key + ".rows", detector.rows().size());
    int first = rows.get(0);
    if (rows.get(rows.size() - 1) != first + rows.size() - 1) {
      throw new SettingsException(key + ".rows", "must be one range, such as 0-62");
    }
    return Patch.of(sectors, first, first + rows.size() - 1);
  }

  private static Optional<CorrectionMap> map(Values values, String prefix, Detector detector) {
    if (!values.offers(prefix + "nodes") && values.numbersAfter(prefix + "sector.").isEmpty()) {
      return Optional.empty();
    }
    float[] nodes = numbers(values, prefix + "nodes", 3);
    Map<Integer, float[]> shifts = new HashMap<>();
    for (int sector = 0; sector < detector.sectors(); sector++) {
      if (values.has(prefix + "sector." + sector)) {
        shifts.put(sector, numbers(values, prefix + "sector." + sector));
      }
    }
    return Optional.of(
        naming(
            prefix + "nodes",
            () -> new CorrectionMap((int) nodes[0], (int) nodes[1], (int) nodes[2], shifts)));
  }

  private static <T> T naming(String place, Supplier<T> maker) {
    try {
      return maker.get();
    } catch (IllegalArgumentException e) {
      throw new SettingsException(place, e);
    }
  }

  static Map<String, String> write(Calibration calibration, String prefix) {
    Map<String, String> values = new LinkedHashMap<>(pairs(calibration, prefix));
    values.entrySet().removeAll(pairs(Calibration.NONE, prefix).entrySet());
    for (int i = 0; i < calibration.alignments().size(); i++) {
      Alignment alignment = calibration.alignments().get(i);
      String key = prefix + "chamber." + i;
      putRows(alignment.chamber(), key, values);
      values.put(key + ".shift", tripleText(alignment.shift()));
      values.put(key + ".degrees", tripleText(alignment.degrees()));
    }
    putPatches(calibration.dead(), prefix + "dead.", values);
    putPatches(calibration.noisy(), prefix + "noisy.", values);
    calibration.map().ifPresent(map -> putMap(map, prefix + "map.", values));
    return values;
  }

  private static Map<String, String> pairs(Calibration c, String prefix) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put(prefix + "driftScale", text(c.front().scale(), c.back().scale()));
    values.put(prefix + "zOffset", text(c.front().offset(), c.back().offset()));
    values.put(prefix + "errorScale", text(c.errorScale().y(), c.errorScale().z()));
    values.put(prefix + "beam", text(c.beam().x(), c.beam().y()));
    return values;
  }

  private static String tripleText(Triple triple) {
    return text(triple.x(), triple.y(), triple.z());
  }

  private static void putPatches(List<Patch> patches, String prefix, Map<String, String> values) {
    for (int i = 0; i < patches.size(); i++) {
      putRows(patches.get(i), prefix + i, values);
      values.put(prefix + i + ".y", text(patches.get(i).minY(), patches.get(i).maxY()));
    }
  }

  private static void putRows(Patch patch, String key, Map<String, String> values) {
    values.put(key + ".sectors", IndexList.format(patch.sectors()));
    values.put(key + ".rows", patch.firstRow() + "-" + patch.lastRow());
  }

  private static void putMap(CorrectionMap map, String prefix, Map<String, String> values) {
    values.put(prefix + "nodes", IndexList.format(map.nodes()));
    map.sectors().forEach(s -> values.put(prefix + "sector." + s, text(map.shifts(s))));
  }
}
