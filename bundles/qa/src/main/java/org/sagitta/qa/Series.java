package org.sagitta.qa;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Values in the bins of an axis; a bin with none is left out. */
record Series(String name, Axis axis, List<Point> points) {
  /** A statistic of fewer entries is mostly chance, and is not drawn. */
  static final int MIN_ENTRIES = 10;

  /** The value in a bin, and the interval of one standard deviation. */
  record Point(int bin, double value, double low, double high) {
    static Point of(int bin, double value, double error) {
      return new Point(bin, value, value - error, value + error);
    }
  }

  static Series of(String name, Axis axis, IntFunction<Point> inBin) {
    return new Series(
        name,
        axis,
        IntStream.rangeClosed(1, axis.bins())
            .mapToObj(inBin)
            .filter(point -> Double.isFinite(point.value()))
            .toList());
  }

  static Series counts(String name, Distribution counts) {
    return of(
        name,
        counts.axis(),
        bin -> Point.of(bin, counts.count(bin) == 0 ? Double.NaN : (double) counts.count(bin), 0));
  }

  /** Returns a share in per cent, with Wilson's interval, which holds at 0 and 100 too. */
  static Series share(String name, Distribution part, Distribution whole) {
    return of(
        name,
        whole.axis(),
        bin -> {
          double k = (double) part.count(bin);
          double n = whole.count(bin) < MIN_ENTRIES ? Double.NaN : (double) whole.count(bin);
          double middle = 100 * (k + 0.5) / (n + 1);
          double half = 100 * Math.sqrt(k * (n - k) / n + 0.25) / (n + 1);
          return new Point(
              bin, 100 * k / n, Math.max(0, middle - half), Math.min(100, middle + half));
        });
  }

  /** Returns a statistic of each slice of a histogram, against its second axis. */
  static Series profile(String name, Histogram histogram, Statistic statistic) {
    return of(
        name,
        Objects.requireNonNull(histogram.booking().by()),
        bin -> {
          Distribution slice = histogram.slice(bin);
          return slice.entries() < MIN_ENTRIES
              ? Point.of(bin, Double.NaN, 0)
              : Point.of(bin, statistic.of(slice), statistic.error(slice));
        });
  }
}
