package org.sagitta.support;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.sagitta.api.settings.Calibration;
import org.sagitta.api.settings.Cut;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.api.settings.TrackingSettings;

/**
 * {@link TrackingSettings} as keys and values: those of the PID {@value #PID}, and of the file that
 * goes beside the output. What is written holds the whole detector, and reads back to the same
 * hash.
 */
public final class TrackingSettingsText {
  /** The PID that holds the tracking settings. */
  public static final String PID = "sagitta.tracking";

  /** The version of the output formats, which is written as the key {@code formatVersion}. */
  public static final int FORMAT_VERSION = 1;

  /** What the keys of a detector start with, where it is described in place and not named. */
  public static final String DETECTOR_PREFIX = "detector.";

  /** Likewise for a calibration. */
  private static final String CALIBRATION_PREFIX = "calibration.";

  private TrackingSettingsText() {}

  /** Returns the text of a settings file. */
  public static String write(TrackingSettings settings) {
    PropertiesConfiguration file = new PropertiesConfiguration();
    file.setHeader(
        "Sagitta tracking settings " + settings.hash() + "; --settings reads them back.");
    file.getLayout().setLineSeparator("\n");
    toMap(settings).forEach(file::addProperty);
    for (Cut cut : Cut.values()) {
      file.getLayout().setComment(cut.key(), describe(cut));
    }
    StringWriter text = new StringWriter();
    try {
      file.write(text);
    } catch (ConfigurationException | IOException e) {
      throw new IllegalStateException("writing to memory failed", e);
    }
    return text.toString();
  }

  private static String describe(Cut cut) {
    return "%s From %s to %s; the default is %s."
        .formatted(
            cut.description(),
            Floats.format(cut.min()),
            Floats.format(cut.max()),
            Floats.format(cut.defaultValue()));
  }

  /** Returns every key with its value, in the order of a settings file. */
  public static Map<String, String> toMap(TrackingSettings settings) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("formatVersion", Integer.toString(FORMAT_VERSION));
    values.put("bz", Floats.format(settings.bz()));
    values.put("field", settings.field().name().toLowerCase(Locale.ROOT));
    values.put("globalTracking", Boolean.toString(settings.globalTracking()));
    values.put("sectors", sectors(settings));
    for (Cut cut : Cut.values()) {
      values.put(cut.key(), Floats.format(settings.cut(cut)));
    }
    values.putAll(DetectorText.write(settings.detector(), DETECTOR_PREFIX));
    values.putAll(CalibrationText.write(settings.calibration(), CALIBRATION_PREFIX));
    return values;
  }

  private static String sectors(TrackingSettings settings) {
    IntStream tracked = IntStream.range(0, settings.detector().sectors()).filter(settings::tracks);
    return settings.isPartial() ? IndexList.format(tracked.boxed().toList()) : IndexList.ALL;
  }

  /**
   * Reads a settings file.
   *
   * @throws SettingsException naming the file, the key and the reason
   */
  public static TrackingSettings read(Path file) {
    Map<String, String> properties = SettingsFiles.read(file);
    try {
      return fromMap(properties);
    } catch (IllegalArgumentException e) {
      throw new SettingsException(file.toString(), e);
    }
  }

  /**
   * Reads settings from properties that hold nothing else.
   *
   * @throws IllegalArgumentException naming the key and the reason
   */
  public static TrackingSettings fromMap(Map<String, ?> properties) {
    Values values = new Values(properties);
    TrackingSettings settings = take(values);
    values.refuseUnknownKeys();
    return settings;
  }

  /** Reads the keys of the settings, and leaves any others to the caller. */
  public static TrackingSettings take(Values values) {
    int version = values.get("formatVersion", Integer.class, FORMAT_VERSION);
    if (version != FORMAT_VERSION) {
      throw new SettingsException(
          "formatVersion", "this Sagitta reads version " + FORMAT_VERSION + ", not " + version);
    }
    Map<Cut, Float> cuts = new EnumMap<>(Cut.class);
    for (Cut cut : Cut.values()) {
      cuts.put(cut, values.get(cut.key(), Float.class, cut.defaultValue()));
    }
    Detector detector = detector(values);
    FieldModel field = values.get("field", FieldModel.class, FieldModel.SOLENOID);
    boolean globalTracking = values.get("globalTracking", Boolean.class, true);
    List<Integer> sectors = IndexList.read(values, "sectors", detector.sectors());
    Calibration calibration = calibration(values, detector);
    float bz = values.get("bz", Float.class);
    return new TrackingSettings(detector, bz, field, globalTracking, cuts)
        .withSectors(sectors.stream().mapToInt(Integer::intValue).toArray())
        .withCalibration(calibration);
  }

  private static Calibration calibration(Values values, Detector detector) {
    Calibration inPlace = CalibrationText.read(values, CALIBRATION_PREFIX, detector);
    String file = values.get("calibration", String.class, "");
    if (file.isEmpty()) {
      return inPlace;
    }
    if (!inPlace.equals(Calibration.NONE)) {
      throw new SettingsException("calibration", "the calibration.* keys describe one already");
    }
    return CalibrationText.read(Path.of(file), detector);
  }

  private static Detector detector(Values values) {
    if (!values.has(DETECTOR_PREFIX + "name")) {
      return Detectors.load(values.get("detector", String.class, Detectors.DEFAULT));
    }
    if (values.has("detector")) {
      throw new SettingsException("detector", "the detector.* keys describe one already");
    }
    return DetectorText.read(values, DETECTOR_PREFIX);
  }
}
