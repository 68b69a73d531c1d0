package org.sagitta.reader.file.internal.clusters;

/** How far a chamber's clusters lie outside their rows, in cm, as a plane in the sector's frame. */
record Tilt(float shift, float perX, float perY, float perZ) {
  static final Tilt NONE = new Tilt(0, 0, 0, 0);

  float at(float x, float y, float z) {
    return shift + perX * x + perY * y + perZ * z;
  }

  Tilt shifted(float by) {
    return new Tilt(shift + by, perX, perY, perZ);
  }

  /** A least-squares fit of a tilt that is pulled towards an expected one where data are few. */
  static final class Fit {
    private static final int TERMS = 4;
    private static final double MICRONS_PER_CM = 1e4;

    /** The scatter of clusters about the plane, over the spread of each term among chambers. */
    private static final double[] PULL = {0.1 / 0.3, 0.1 / 0.002, 0.1 / 0.005, 0.1 / 0.001};

    private final Tilt expected;
    private final int middleX;

    /** The normal equations. Their terms are whole, so no order of adding changes the sums. */
    private final long[][] sums = new long[TERMS][TERMS + 1];

    private final long[] terms = new long[TERMS + 1];

    Fit(Tilt expected, float middleX) {
      this.expected = expected;
      this.middleX = (int) middleX;
    }

    void add(float x, float y, float z, float offset) {
      terms[0] = 1;
      terms[1] = (long) x - middleX;
      terms[2] = (long) y;
      terms[3] = (long) z;
      terms[TERMS] = (long) ((offset - expected.at(x, y, z)) * MICRONS_PER_CM);
      for (int i = 0; i < TERMS; i++) {
        for (int j = i; j <= TERMS; j++) {
          sums[i][j] += terms[i] * terms[j];
        }
      }
    }

    long size() {
      return sums[0][0];
    }

    /** Solves by Gauss-Jordan elimination; the pull makes the matrix positive definite. */
    Tilt solve() {
      double[][] rows = new double[TERMS][TERMS + 1];
      for (int i = 0; i < TERMS; i++) {
        for (int j = 0; j < TERMS; j++) {
          rows[i][j] = (double) sums[Math.min(i, j)][Math.max(i, j)];
        }
        rows[i][i] += PULL[i] * PULL[i];
        rows[i][TERMS] = sums[i][TERMS] / MICRONS_PER_CM;
      }
      for (int pivot = 0; pivot < TERMS; pivot++) {
        for (int i = 0; i < TERMS; i++) {
          double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
          for (int j = 0; j <= TERMS; j++) {
            rows[i][j] -= factor * rows[pivot][j];
          }
        }
      }
      return new Tilt(
          expected.shift + term(rows, 0) - term(rows, 1) * middleX,
          expected.perX + term(rows, 1),
          expected.perY + term(rows, 2),
          expected.perZ + term(rows, 3));
    }

    private static float term(double[][] diagonal, int i) {
      return (float) (diagonal[i][TERMS] / diagonal[i][i]);
    }
  }
}
