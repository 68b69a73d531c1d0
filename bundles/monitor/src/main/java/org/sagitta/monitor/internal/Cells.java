package org.sagitta.monitor.internal;

import java.util.Locale;

/** Numbers and words as the status page prints them. */
final class Cells {
  private static final String UNKNOWN = "–";
  private static final double MEGABYTE = 1e6;

  private Cells() {}

  /** Groups the digits by narrow spaces, which no country reads as a decimal mark. */
  static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value).replace(',', '\u202f');
  }

  /** Gives three significant digits, or all those before the point. */
  static String number(double value) {
    if (!Double.isFinite(value)) {
      return UNKNOWN;
    }
    return value == 0 || Math.abs(value) >= 100
        ? count(Math.round(value))
        : String.format(Locale.ROOT, "%.3g", value);
  }

  static String megabytes(long bytes) {
    return String.format(Locale.ROOT, "%.1f", bytes / MEGABYTE);
  }

  /** The page draws a bar behind such a cell. */
  static String percent(double part, double whole) {
    return Double.isFinite(part / whole) ? Math.round(100 * part / whole) + " %" : UNKNOWN;
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
