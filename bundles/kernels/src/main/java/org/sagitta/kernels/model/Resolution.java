package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;

/** The cluster errors of the region of pad rows in which a track is. */
@KernelCode
public final class Resolution {
  /** The polynomials describe squared slopes up to here. */
  private static final float MAX_SLOPE2 = 4;

  private static final float MIN_VARIANCE = 1e-4f;

  /** A cluster within so many cm of its row's end is cut short, and so pulled inwards. */
  private static final float EDGE = 1.3f;

  /** What that adds to the variance of y, in cm², for each cm that it lies nearer to the end. */
  private static final float EDGE_VARIANCE = 0.04f;

  public int region;

  /** The |y| up to which the row has pads. */
  public float halfWidth;

  public float y0;
  public float y1;
  public float y2;
  public float y3;
  public float y4;
  public float y5;
  public float z0;
  public float z1;
  public float z2;
  public float z3;
  public float z4;
  public float z5;

  /** Takes up a row's coefficients. */
  public void enter(int row, Geometry geometry) {
    halfWidth = geometry.halfWidth(row);
    if (geometry.regions()[row] != region) {
      load(row, geometry);
    }
  }

  /** The same, whichever it has had. */
  public void load(int row, Geometry geometry) {
    halfWidth = geometry.halfWidth(row);
    region = geometry.regions()[row];
    y0 = geometry.coefficient(row, 0);
    y1 = geometry.coefficient(row, 1);
    y2 = geometry.coefficient(row, 2);
    y3 = geometry.coefficient(row, 3);
    y4 = geometry.coefficient(row, 4);
    y5 = geometry.coefficient(row, 5);
    z0 = geometry.coefficient(row, 6);
    z1 = geometry.coefficient(row, 7);
    z2 = geometry.coefficient(row, 8);
    z3 = geometry.coefficient(row, 9);
    z4 = geometry.coefficient(row, 10);
    z5 = geometry.coefficient(row, 11);
  }

  /**
   * Sets the variances of a cluster at some y and z, on a track with the slopes dy/dx and dz/dx.
   */
  public void describe(
      Measurement hit,
      float y,
      float z,
      float slopeY,
      float slopeZ,
      Blur blur,
      Conditions conditions) {
    float drift = abs(conditions.driftLength() - abs(z));
    hit.varianceY =
        variance(y0, y1, y2, y3, y4, y5, drift, slopeY, blur.y())
            + EDGE_VARIANCE * max(0f, min(abs(y) + EDGE - halfWidth, EDGE));
    hit.varianceZ = variance(z0, z1, z2, z3, z4, z5, drift, slopeZ, blur.z());
  }

  private static float variance(
      float c0,
      float c1,
      float c2,
      float c3,
      float c4,
      float c5,
      float d,
      float slope,
      float blur) {
    float a = min(slope * slope, MAX_SLOPE2);
    float own = abs(c0 + d * (c1 + c3 * d + c5 * a) + a * (c2 + c4 * a));
    return max(own, MIN_VARIANCE) + blur * (1 + slope * slope);
  }
}
