package org.sagitta.reader.simulator;

import java.util.Random;
import java.util.SplittableRandom;

/** Random numbers for one event. {@link Random} specifies them, so every JVM gives the same. */
final class Dice {
  /** Where Landau's distribution has its peak. */
  private static final double LANDAU_PEAK = -0.22278;

  /**
   * The generator that {@link Random#next} specifies, without the atomics that are most of its
   * time.
   */
  private static final class Unshared extends Random {
    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final int BITS = 48;

    private long state;

    Unshared(long seed) {
      super(seed);
      state = seed ^ MULTIPLIER;
    }

    @Override
    protected int next(int bits) {
      state = (state * MULTIPLIER + 0xB) & ((1L << BITS) - 1);
      return (int) (state >>> (BITS - bits));
    }
  }

  private final Random random;

  Dice(long seed, long event) {
    this(seed, event, 0);
  }

  /** Makes one of several independent series for an event. */
  Dice(long seed, long event, int series) {
    long first = scramble(scramble(seed) + event);
    random = new Unshared(series == 0 ? first : scramble(first + series));
  }

  /** Neighbouring seeds would give {@link Random} nearly the same first numbers. */
  private static long scramble(long value) {
    return new SplittableRandom(value).nextLong();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  double gaussian(double sigma) {
    return sigma * random.nextGaussian();
  }

  /** Draws from Landau's distribution, with its peak at 0, by Chambers, Mallows and Stuck. */
  double landau() {
    double angle = Math.PI * (1 - random.nextDouble());
    double sin = StrictMath.sin(angle);
    double cos = Math.copySign(Math.sqrt(1 - sin * sin), Math.PI / 2 - angle);
    return -angle * cos / sin - StrictMath.log(exponential(1) * sin / angle) - LANDAU_PEAK;
  }

  double exponential(double mean) {
    return -mean * StrictMath.log(1 - random.nextDouble());
  }
}
