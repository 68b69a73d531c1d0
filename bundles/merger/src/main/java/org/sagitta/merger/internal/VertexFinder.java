package org.sagitta.merger.internal;

import java.util.Arrays;
import java.util.Optional;
import org.sagitta.api.Vertex;
import org.sagitta.api.settings.Calibration;
import org.sagitta.kernels.language.Ops;
import org.sagitta.kernels.runtime.Scratch;

/**
 * Finds an event's primary vertex on the host. It starts at the z where the most tracks meet the
 * beam from both sides, and takes weighted means in which a track counts less the further off it
 * is.
 */
final class VertexFinder {
  /** The width in cm of the bins in which the first z is sought. */
  private static final float BIN = 1;

  private static final int BINS = 1024;

  /** A track whose approach is less certain than this, in cm, says nothing. */
  private static final float MAX_ERROR = 3;

  /** Tukey's weight falls to zero at this chi2 of distance and z. */
  private static final double MAX_CHI2 = 16;

  /** What each round adds to the variances, in cm², so that the first ones reach far. */
  private static final double[] SLACK = {1, 0.25, 0.05, 0, 0};

  /** The vertex is taken to lie within about 3 mm of the beam line, which few tracks need. */
  private static final double BEAM_WEIGHT = 1 / (0.3 * 0.3);

  /** A collision so many cm from the middle is taken to be half as likely. */
  private static final double LUMINOUS_REACH = 20;

  private static final int MIN_TRACKS = 2;

  private static final int DISTANCE = 0;
  private static final int Z = 1;
  private static final int COS = 2;
  private static final int SIN = 3;
  private static final int TGL = 4;
  private static final int DISTANCE_ERROR = 6;
  private static final int Z_ERROR = 7;

  /** Where the tracks that go up in z meet the beam, and then where those that go down do. */
  private final int[] histogram = new int[2 * BINS];

  private int[] candidates = {};
  private int count;

  private double x;
  private double y;
  private double z;
  private double varianceX;
  private double varianceY;
  private double varianceZ;

  /** Returns the vertex of an event's tracks, given as in {@code Tracks}, if they have one. */
  Optional<Vertex> find(float[] values, Calibration.Beam beam) {
    start(values);
    int tracks = 0;
    for (double slack : SLACK) {
      tracks = improve(values, slack);
      if (tracks < MIN_TRACKS) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new Vertex(
            (float) x + beam.x(),
            (float) y + beam.y(),
            (float) z,
            (float) Math.sqrt(varianceX),
            (float) Math.sqrt(varianceY),
            (float) Math.sqrt(varianceZ),
            tracks));
  }

  private void start(float[] values) {
    candidates = Scratch.atLeast(candidates, values.length / Results.SIZE);
    Arrays.fill(histogram, 0);
    count = 0;
    for (int at = Approaching.FIRST_VALUE; at < values.length; at += Results.SIZE) {
      float error = values[at + DISTANCE_ERROR];
      float errorZ = values[at + Z_ERROR];
      if (Math.min(error, errorZ) > 0
          && Math.max(error, errorZ) < MAX_ERROR
          && Math.abs(values[at + DISTANCE]) < 1 + 3 * error) {
        candidates[count++] = at;
        histogram[
            (values[at + TGL] > 0 ? 0 : BINS)
                + Ops.toIndex(values[at + Z] / BIN + BINS / 2f, BINS - 1)]++;
      }
    }
    x = 0;
    y = 0;
    z = likeliestZ();
  }

  /**
   * A collision from another time is shifted one way on one side of the central electrode, and the
   * other way on the other. So only the triggered one has tracks that go both up and down.
   */
  private double likeliestZ() {
    double best = 0;
    double bestZ = 0;
    for (int bin = 1; bin < BINS - 1; bin++) {
      int up = around(bin);
      int down = around(BINS + bin);
      if (up + down > 2) {
        double middle = (bin + 0.5 - BINS / 2.0) * BIN;
        double merit = (up + 1.0) * (down + 1.0) / (1 + square(middle / LUMINOUS_REACH));
        if (merit > best) {
          best = merit;
          bestZ = middle;
        }
      }
    }
    return bestZ;
  }

  private int around(int bin) {
    return histogram[bin - 1] + 2 * histogram[bin] + histogram[bin + 1];
  }

  /** Takes one step of reweighted least squares, and returns how many tracks had a weight. */
  private int improve(float[] values, double slack) {
    double xx = BEAM_WEIGHT;
    double xy = 0;
    double yy = BEAM_WEIGHT;
    double zz = 0;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    int tracks = 0;
    for (int index = 0; index < count; index++) {
      int at = candidates[index];
      double byX = -values[at + SIN];
      double byY = values[at + COS];
      double weight = 1 / (square(values[at + DISTANCE_ERROR]) + slack);
      double weightZ = 1 / (square(values[at + Z_ERROR]) + slack);
      double chi2 =
          square(values[at + DISTANCE] - byX * x - byY * y) * weight
              + square(values[at + Z] - z) * weightZ;
      if (chi2 < MAX_CHI2) {
        double trust = square(1 - chi2 / MAX_CHI2);
        xx += trust * weight * byX * byX;
        xy += trust * weight * byX * byY;
        yy += trust * weight * byY * byY;
        zz += trust * weightZ;
        sumX += trust * weight * byX * values[at + DISTANCE];
        sumY += trust * weight * byY * values[at + DISTANCE];
        sumZ += trust * weightZ * values[at + Z];
        tracks++;
      }
    }
    double determinant = xx * yy - xy * xy;
    x = (yy * sumX - xy * sumY) / determinant;
    y = (xx * sumY - xy * sumX) / determinant;
    z = sumZ / zz;
    varianceX = yy / determinant;
    varianceY = xx / determinant;
    varianceZ = 1 / zz;
    return tracks;
  }

  private static double square(double value) {
    return value * value;
  }
}
