package org.sagitta.qa;

import java.util.Arrays;
import java.util.Objects;

/**
 * Whole numbers in bins, so that a sum does not depend on the order of its terms. It takes memory
 * only up to its last filled bin.
 */
public final class Histogram {
  private static final long[] EMPTY = {};

  private final Booking booking;

  /** The counts along the axis, for each bin of the second axis; without one, only at index 0. */
  private long[][] slices = {};

  Histogram(Booking booking) {
    this.booking = booking;
  }

  /** Returns what it counts. */
  public Booking booking() {
    return booking;
  }

  /** Returns the distribution in one bin of the second axis. */
  public Distribution slice(int byBin) {
    return new Distribution(booking.axis(), counts(byBin));
  }

  /** Returns the distribution of all entries. */
  public Distribution total() {
    long[] sum = new long[booking.axis().bins() + 2];
    for (long[] slice : slices) {
      for (int bin = 0; bin < Math.min(slice.length, sum.length); bin++) {
        sum[bin] += slice[bin];
      }
    }
    return new Distribution(booking.axis(), sum);
  }

  long count(int byBin, int bin) {
    return byBin < slices.length && bin < slices[byBin].length ? slices[byBin][bin] : 0;
  }

  void fill(double value) {
    add(0, booking.axis().bin(value), 1);
  }

  void fill(double by, double value) {
    add(Objects.requireNonNull(booking.by()).bin(by), booking.axis().bin(value), 1);
  }

  void add(Histogram other) {
    for (int byBin = other.slices.length - 1; byBin >= 0; byBin--) {
      for (int bin = other.slices[byBin].length - 1; bin >= 0; bin--) {
        add(byBin, bin, other.slices[byBin][bin]);
      }
    }
  }

  void add(int byBin, int bin, long weight) {
    if (weight == 0) {
      return;
    }
    if (byBin >= slices.length) {
      int known = slices.length;
      slices = Arrays.copyOf(slices, byBin + 1);
      Arrays.fill(slices, known, slices.length, EMPTY);
    }
    if (bin >= slices[byBin].length) {
      slices[byBin] = Arrays.copyOf(slices[byBin], Integer.highestOneBit(2 * bin + 1));
    }
    slices[byBin][bin] += weight;
  }

  /** Returns the number of slices up to the last that is not empty. */
  int sliceCount() {
    int count = slices.length;
    while (count > 0 && counts(count - 1).length == 0) {
      count--;
    }
    return count;
  }

  /** Returns a copy of a slice up to its last bin that is not 0. */
  long[] counts(int byBin) {
    long[] slice = byBin < slices.length ? slices[byBin] : EMPTY;
    int length = slice.length;
    while (length > 0 && slice[length - 1] == 0) {
      length--;
    }
    return Arrays.copyOf(slice, length);
  }
}
