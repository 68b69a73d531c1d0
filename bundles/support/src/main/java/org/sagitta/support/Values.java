package org.sagitta.support;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Strict, typed reading of keys and values. It remembers the keys that were asked for, and so knows
 * those that mean nothing. As in Config Admin, the letter case of a key does not matter.
 */
public final class Values {
  private static final Pattern FRAMEWORK_KEY =
      Pattern.compile(
          "objectClass|[.:].*|(service|component|osgi|felix|org\\.apache)\\..*"
              + "|.*\\.(target|cardinality\\.minimum)");

  private final Map<String, Object> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /** Takes a copy of the properties, without the framework's own. */
  public Values(Map<String, ?> properties) {
    given.putAll(properties);
    given.keySet().removeIf(key -> FRAMEWORK_KEY.matcher(key).matches());
  }

  Map<String, Object> given() {
    return given;
  }

  /** Returns whether a key is set. */
  public boolean has(String key) {
    return given.containsKey(key);
  }

  /** Returns whether an optional key is set, and offers it as a name for a misspelt one. */
  boolean offers(String key) {
    known.add(key);
    return has(key);
  }

  /** Returns each N for which a key is the prefix and N, or starts so, in rising order. */
  List<Integer> numbersAfter(String prefix) {
    Pattern numbered =
        Pattern.compile(Pattern.quote(prefix) + "(\\d{1,9})(\\..*)?", Pattern.CASE_INSENSITIVE);
    return given.keySet().stream()
        .map(numbered::matcher)
        .filter(Matcher::matches)
        .map(key -> Integer.valueOf(key.group(1)))
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns a key's value, or the fallback where it is not set. */
  public <T> T get(String key, Class<T> type, T fallback) {
    known.add(key);
    return has(key) ? get(key, type) : fallback;
  }

  /** Returns the value of a key that must be set. */
  public <T> T get(String key, Class<T> type) {
    known.add(key);
    Object value = given.get(key);
    if (value == null) {
      throw missing(key);
    }
    try {
      return ValueParser.parse(value, type);
    } catch (IllegalArgumentException e) {
      throw new SettingsException(key, e);
    }
  }

  /**
   * Reads a typed configuration, and refuses any key that neither it nor an earlier call asked for.
   */
  public <C extends Annotation> C as(Class<C> type) {
    for (Method element : type.getDeclaredMethods()) {
      known.add(key(element));
    }
    refuseUnknownKeys();
    return take(type);
  }

  /** Reads a typed configuration, and leaves any other keys to the caller. */
  public <C extends Annotation> C take(Class<C> type) {
    Map<String, Object> elements = new HashMap<>();
    for (Method element : type.getDeclaredMethods()) {
      known.add(key(element));
      elements.put(element.getName(), valueOf(element));
    }
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "annotationType" -> type;
                  case "toString" -> elements.toString();
                  case "hashCode" -> System.identityHashCode(proxy);
                  case "equals" -> proxy == arguments[0];
                  default -> elements.get(method.getName());
                }));
  }

  /** Refuses the first key that was never asked for, naming the nearest one that was. */
  public void refuseUnknownKeys() {
    for (String key : unknownKeys()) {
      throw new SettingsException(key, "no such key" + Spelling.suggest(key, known));
    }
  }

  private Collection<String> unknownKeys() {
    return given.keySet().stream().filter(key -> !known.contains(key)).toList();
  }

  private SettingsException missing(String key) {
    String hint =
        Spelling.slipFor(key, unknownKeys()).map(slip -> "; is " + slip + " a slip?").orElse("");
    return new SettingsException(key, "must be set" + hint);
  }

  private Object valueOf(Method element) {
    String key = key(element);
    Object fallback = element.getDefaultValue();
    Object value = fallback == null || has(key) ? get(key, element.getReturnType()) : fallback;
    checkRange(key, value, element.getAnnotation(Range.class));
    return value;
  }

  private static void checkRange(String key, Object value, @Nullable Range range) {
    if (range == null || !(value instanceof Number number)) {
      return;
    }
    if (number.doubleValue() < asNumberLike(number, range.min())) {
      throw new SettingsException(key, value + " is below the minimum, " + plain(range.min()));
    }
    if (number.doubleValue() > asNumberLike(number, range.max())) {
      throw new SettingsException(key, value + " is above the maximum, " + plain(range.max()));
    }
  }

  /** Rounds a limit as the value was rounded, so that 0.1f is within a maximum of 0.1. */
  private static double asNumberLike(Number value, double limit) {
    return value instanceof Float ? (float) limit : limit;
  }

  private static String plain(double limit) {
    return BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
  }

  private static String key(Method element) {
    return element.getName().replace('_', '.');
  }
}
