package org.sagitta.support;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Values that are lists of numbers, apart by spaces, or by commas and spaces. */
final class NumberLists {
  private static final Pattern SEPARATOR = Pattern.compile(",?\\s+");

  private NumberLists() {}

  static List<String> words(Values values, String key) {
    return Arrays.asList(SEPARATOR.split(values.get(key, String.class)));
  }

  static float[] numbers(Values values, String key) {
    List<String> words = words(values, key);
    float[] numbers = new float[words.size()];
    try {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = ValueParser.parse(words.get(i), Float.class);
      }
    } catch (IllegalArgumentException e) {
      throw new SettingsException(key, e);
    }
    return numbers;
  }

  static float[] numbers(Values values, String key, int count) {
    float[] numbers = numbers(values, key);
    if (numbers.length != count) {
      throw new SettingsException(key, "needs " + count + " numbers, not " + numbers.length);
    }
    return numbers;
  }

  /** Returns as many numbers as the defaults, which hold where the key is not set. */
  static float[] numbersOr(Values values, String key, float... defaults) {
    return values.offers(key) ? numbers(values, key, defaults.length) : defaults;
  }

  static String text(float... numbers) {
    StringJoiner text = new StringJoiner(" ");
    for (float number : numbers) {
      text.add(Floats.format(number));
    }
    return text.toString();
  }
}
