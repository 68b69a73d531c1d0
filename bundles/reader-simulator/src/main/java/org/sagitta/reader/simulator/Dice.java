package org.sagitta.reader.simulator;

import java.util.Random;
import java.util.SplittableRandom;

/** The random numbers of one event. {@link Random} specifies them, so every JVM gives the same. */
final class Dice {
  /** Where Landau's distribution has its peak. */
  private static final double LANDAU_PEAK = -0.22278;

  private final Random random;

  Dice(long seed, long event) {
    random = new Random(scramble(scramble(seed) + event));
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
