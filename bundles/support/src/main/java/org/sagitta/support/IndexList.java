package org.sagitta.support;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A choice of sectors or rows: "all", or numbers and ranges such as "0-8, 18". */
final class IndexList {
  static final String ALL = "all";

  private static final Pattern ITEM = Pattern.compile("(\\d{1,4})(?:\\s*-\\s*(\\d{1,4}))?");

  private IndexList() {}

  /** Returns a key's choice among so many, in rising order. With no value it is all of them. */
  static List<Integer> read(Values values, String key, int count) {
    String[] items = values.get(key, String[].class, new String[] {ALL});
    if (items.length == 1 && items[0].equalsIgnoreCase(ALL)) {
      return IntStream.range(0, count).boxed().toList();
    }
    if (items.length == 0) {
      throw new SettingsException(key, "name at least one, or all");
    }
    return Stream.of(items)
        .flatMapToInt(item -> expand(item, key))
        .distinct()
        .sorted()
        .boxed()
        .toList();
  }

  private static IntStream expand(String item, String key) {
    Matcher range = ITEM.matcher(item);
    if (range.matches()) {
      int first = Integer.parseInt(range.group(1));
      int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
      if (first <= last) {
        return IntStream.rangeClosed(first, last);
      }
    }
    throw new SettingsException(
        key, "\"" + item + "\" is neither a number nor a rising range; write as in 0-8, 18");
  }

  static String format(List<Integer> indices) {
    return indices.stream().map(String::valueOf).collect(joining(", "));
  }
}
