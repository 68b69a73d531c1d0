package org.sagitta.qa;

import java.util.Locale;

/**
 * A number that follows from the histograms, and its place in a table.
 *
 * @param name its key in the JSON
 * @param value NaN where there is nothing to measure
 */
record Figure(String name, String row, String column, double value, int decimals) {
  static Figure count(String name, String row, String column, long value) {
    return new Figure(name, row, column, (double) value, 0);
  }

  static Figure percent(String name, String row, String column, double part, long whole) {
    return new Figure(name + "_pct", row, column + " (%)", 100 * part / whole, 2);
  }

  static Figure percent(String name, String row, String column, long part, long whole) {
    return percent(name, row, column, (double) part, whole);
  }

  String text() {
    String number = String.format(Locale.ROOT, "%,." + decimals + "f", value);
    return Double.isFinite(value) ? number.replaceFirst("^-(?=[0.]+$)", "") : "–";
  }
}
