package org.sagitta.qa;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Counts along one axis. A statistic of no entries is NaN. Immutable. */
public final class Distribution {
  private final Axis axis;
  private final long[] counts;

  Distribution(Axis axis, long[] counts) {
    this.axis = axis;
    this.counts = counts.clone();
  }

  /** Returns the axis. */
  public Axis axis() {
    return axis;
  }

  /** Returns the content of a bin of the axis. */
  public long count(int bin) {
    return bin < counts.length ? counts[bin] : 0;
  }

  /** Returns the sum of all bins, with what lies outside the axis. */
  public long entries() {
    return Arrays.stream(counts).sum();
  }

  /** Returns what lies outside the axis. */
  public long outside() {
    return count(0) + count(axis.bins() + 1);
  }

  /** Returns the mean of what lies on the axis. */
  public double mean() {
    return average(value -> value);
  }

  /** Returns the standard deviation of what lies on the axis. */
  public double width() {
    double mean = mean();
    return Math.sqrt(average(value -> (value - mean) * (value - mean)));
  }

  /** Returns the value below which a share of all entries lies, held to the ends of the axis. */
  public double quantile(double share) {
    long rank = (long) (share * entries());
    for (int bin = 0; bin < counts.length; bin++) {
      if (rank < counts[bin]) {
        double place = bin + (rank + 0.5) / counts[bin];
        return axis.edge(Math.max(1, Math.min(axis.bins() + 1, place)));
      }
      rank -= counts[bin];
    }
    return Double.NaN;
  }

  /** Returns half the range of the central 68 %: a Gaussian's width, and blind to tails. */
  public double coreWidth() {
    return (quantile(0.84) - quantile(0.16)) / 2;
  }

  private double average(DoubleUnaryOperator term) {
    double sum = 0;
    for (int bin = 1; bin <= axis.bins(); bin++) {
      sum += count(bin) * term.applyAsDouble(axis.centre(bin));
    }
    return sum / (entries() - outside());
  }
}
