package org.sagitta.farm.internal.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;

/**
 * A wish that some tracking settings change from an event on. It names no file.
 *
 * @param fromRun negative for the run that is being fed
 * @param fromEvent negative for the first event of the run that is not fed yet
 */
public record Change(String id, long fromRun, long fromEvent, Map<String, String> values) {
  private static final String DETECTOR = "detector";
  private static final String CALIBRATION = "calibration";

  /**
   * Checks values against the settings that they will probably be applied to, and puts the content
   * of a detector or a calibration in place of its file's name.
   */
  public static Change of(
      Map<String, String> given, TrackingSettings likely, long fromRun, long fromEvent) {
    Map<String, String> values = ignoringCase(given);
    Map<String, String> whole = TrackingSettingsText.toMap(apply(values, likely));
    for (String part : List.of(DETECTOR, CALIBRATION)) {
      if (values.containsKey(part)) {
        values.put(part, "");
        values.putAll(keysOf(part, whole));
      }
    }
    return new Change(UUID.randomUUID().toString(), fromRun, fromEvent, values);
  }

  /**
   * Returns the changed settings.
   *
   * @throws IllegalArgumentException naming the key, if they are not valid
   */
  public TrackingSettings applyTo(TrackingSettings settings) {
    return apply(ignoringCase(values), settings);
  }

  /** Naming a detector or a calibration, even as nothing, replaces all keys of the old one. */
  private static TrackingSettings apply(Map<String, String> values, TrackingSettings settings) {
    Map<String, String> all = ignoringCase(TrackingSettingsText.toMap(settings));
    for (String part : List.of(DETECTOR, CALIBRATION)) {
      if (values.containsKey(part)) {
        keysOf(part, all).keySet().forEach(all::remove);
      }
    }
    all.putAll(values);
    all.remove(DETECTOR, "");
    return TrackingSettingsText.fromMap(all);
  }

  private static Map<String, String> keysOf(String part, Map<String, String> values) {
    Map<String, String> keys = new HashMap<>(values);
    keys.keySet().removeIf(key -> !key.startsWith(part + "."));
    return keys;
  }

  private static Map<String, String> ignoringCase(Map<String, String> values) {
    Map<String, String> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    copy.putAll(values);
    return copy;
  }
}
