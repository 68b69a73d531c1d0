package org.sagitta.qa;

/**
 * Equal bins in a value or in its logarithm. They count from 1: bin 0 takes what lies below, and
 * bin {@code bins + 1} what lies above or is no number.
 *
 * @param label the value's name, with its unit
 */
public record Axis(String label, int bins, double min, double max, boolean logarithmic) {
  /** The most bins. */
  public static final int MAX_BINS = 4096;

  /** Checks the range. */
  public Axis {
    if (bins < 1 || bins > MAX_BINS || !(min < max) || (logarithmic && min <= 0)) {
      throw new IllegalArgumentException(
          "the axis \"%s\" cannot have %d bins from %s to %s".formatted(label, bins, min, max));
    }
  }

  static Axis linear(String label, int bins, double min, double max) {
    return new Axis(label, bins, min, max, false);
  }

  static Axis logarithmic(String label, int bins, double min, double max) {
    return new Axis(label, bins, min, max, true);
  }

  /** Returns a bin for each whole number from 0 on. */
  static Axis index(String label, int count) {
    return linear(label, count, -0.5, count - 0.5);
  }

  /** Returns the bin of a value, the same on every JVM. */
  public int bin(double value) {
    if (value < min) {
      return 0;
    }
    if (!(value < max)) {
      return bins + 1;
    }
    double share =
        logarithmic
            ? StrictMath.log(value / min) / StrictMath.log(max / min)
            : (value - min) / (max - min);
    return Math.min(bins, 1 + (int) (share * bins));
  }

  /** Returns the lower edge of a bin; a fraction of a bin leads into it. */
  public double edge(double bin) {
    double share = (bin - 1) / bins;
    return logarithmic ? min * StrictMath.pow(max / min, share) : min + (max - min) * share;
  }

  /** Returns the middle of a bin. */
  public double centre(int bin) {
    return edge(bin + 0.5);
  }
}
