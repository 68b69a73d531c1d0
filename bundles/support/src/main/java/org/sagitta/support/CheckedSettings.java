package org.sagitta.support;

import java.lang.annotation.Annotation;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A component's last good settings. Config Admin stores a value before anyone can object to it, so
 * a component takes its properties as a map and passes them through here:
 *
 * <pre>
 * &#64;ObjectClassDefinition(name = "Sagitta CPU tracker")
 * &#64;interface Config {
 *   &#64;AttributeDefinition(description = "Worker threads; 0 means one for each core.")
 *   &#64;Range(min = 0, max = 1024)
 *   int threads() default 0;
 * }
 *
 * &#64;Activate
 * public CpuTracker(Map&lt;String, Object&gt; properties) {
 *   settings = CheckedSettings.of(Config.class, properties);
 * }
 *
 * &#64;Modified
 * void modified(Map&lt;String, Object&gt; properties) {
 *   if (settings.update(properties)) {
 *     resize(settings.get().threads());
 *   }
 * }
 * </pre>
 *
 * <p>Good settings are stored for the next start. While refused ones stand in Config Admin, so does
 * the alarm {@code settings.PID}.
 *
 * <p>An element is a String, String[], boolean, int, long, float, double or enum. One with no
 * default is required. An underscore in its name is a dot in its key.
 *
 * @param <T> what the component makes of its settings
 */
public final class CheckedSettings<T> {
  /**
   * The system property that names the folder of the last good settings. Without it they lie in the
   * framework's storage. If it is empty, none are kept.
   */
  public static final String LAST_GOOD_FOLDER = "sagitta.lastGood";

  private static final Logger LOG = LoggerFactory.getLogger(CheckedSettings.class);

  private final Function<Map<String, ?>, T> check;
  private final Optional<LastGood> notes;
  private volatile T lastGood;

  /**
   * Checks a component's first settings with a function that throws {@link
   * IllegalArgumentException} to refuse them.
   *
   * @throws SettingsException if they are refused and no good ones are stored, so that the
   *     component does not start
   */
  public CheckedSettings(Map<String, ?> properties, Function<Map<String, ?>, T> check) {
    this.check = check;
    this.notes = store(properties).map(LastGood::notes);
    this.lastGood = first(properties, check);
  }

  private static <T> T first(Map<String, ?> properties, Function<Map<String, ?>, T> check) {
    try {
      return accepted(properties, check);
    } catch (SettingsException refusal) {
      LastGood store = store(properties).orElseThrow(() -> refusal);
      try {
        T restored = checked(store.load().orElseThrow(() -> refusal), check);
        store.refuse(refusal);
        return restored;
      } catch (SettingsException noGoodOnes) {
        store.refuseToStart(refusal);
        throw refusal;
      }
    }
  }

  private static <T> T accepted(Map<String, ?> properties, Function<Map<String, ?>, T> check) {
    T settings = checked(properties, check);
    store(properties).ifPresent(store -> store.accept(properties));
    return settings;
  }

  private static Optional<LastGood> store(Map<String, ?> properties) {
    return Optional.ofNullable(properties.get("service.pid"))
        .map(pid -> new LastGood(pid.toString()));
  }

  /** Drops the stored settings and the alarm of a PID whose configuration has been deleted. */
  public static void forget(String pid) {
    new LastGood(pid).forget();
  }

  /** Checks a component's first settings against its typed configuration. */
  public static <C extends Annotation> CheckedSettings<C> of(
      Class<C> type, Map<String, ?> properties) {
    return of(type, properties, config -> config);
  }

  /**
   * Checks them likewise, and then makes something of them with a function that may refuse them
   * too, by a {@link SettingsException}.
   */
  public static <C extends Annotation, T> CheckedSettings<T> of(
      Class<C> type, Map<String, ?> properties, Function<C, T> make) {
    return new CheckedSettings<>(properties, given -> make.apply(new Values(given).as(type)));
  }

  /** Stores values beside the last good settings, for the component's next start. */
  public void remember(Map<String, ?> values) {
    notes.ifPresent(store -> store.save(values));
  }

  /** Returns what {@link #remember} last stored for this PID, among the framework's own keys. */
  public Map<String, ?> remembered() {
    return notes.flatMap(LastGood::load).orElse(Map.of());
  }

  /** Returns the last good settings. Any thread may call. */
  public T get() {
    return lastGood;
  }

  /** Takes changed settings and returns true, or raises an alarm and keeps the last good ones. */
  public boolean update(Map<String, ?> properties) {
    try {
      lastGood = accepted(properties, check);
      return true;
    } catch (SettingsException e) {
      store(properties)
          .ifPresentOrElse(store -> store.refuse(e), () -> LOG.error("{}", e.getMessage()));
      return false;
    }
  }

  private static <T> T checked(Map<String, ?> properties, Function<Map<String, ?>, T> check) {
    try {
      T settings = check.apply(properties);
      SettingsReceipt.answer(properties, Optional.empty());
      return settings;
    } catch (IllegalArgumentException e) {
      SettingsReceipt.answer(properties, Optional.of(String.valueOf(e.getMessage())));
      Object pid = properties.get("service.pid");
      throw new SettingsException(pid == null ? "settings" : pid.toString(), e);
    }
  }
}
