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

    Fit(Tilt expected, float middleX) {
      this.expected = expected;
      this.middleX = (int) middleX;
    }

    void add(float x, float y, float z, float offset) {
      long u = (long) x - middleX;
      long v = (long) y;
      long w = (long) z;
      long microns = (long) ((offset - expected.at(x, y, z)) * MICRONS_PER_CM);
      addTo(sums[0], 1, u, v, w, microns);
      addTo(sums[1], u, u, v, w, microns);
      addTo(sums[2], v, u, v, w, microns);
      addTo(sums[3], w, u, v, w, microns);
    }

    private static void addTo(long[] equation, long factor, long u, long v, long w, long microns) {
      equation[0] += factor;
      equation[1] += factor * u;
      equation[2] += factor * v;
      equation[3] += factor * w;
      equation[TERMS] += factor * microns;
    }

    long size() {
      return sums[0][0];
    }

    /** Solves by Gauss-Jordan elimination; the pull makes the matrix positive definite. */
    Tilt solve() {
      double[][] rows = new double[TERMS][TERMS + 1];
      for (int i = 0; i < TERMS; i++) {
        for (int j = 0; j < TERMS; j++) {
          rows[i][j] = (double) sums[i][j];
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
