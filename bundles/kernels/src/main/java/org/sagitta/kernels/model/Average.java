package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.max;

import org.sagitta.kernels.language.KernelCode;

/**
 * Makes one measurement of a few neighbouring clusters, by the mean of their residuals. Over a few
 * cm that loses next to nothing, and the filter then takes one step for them all.
 */
@KernelCode
public final class Average {
  private static final float LEAST_COUNT = 0.01f;

  /**
   * The residuals of the cluster that was last looked at: to the left of the helix, and above it.
   */
  public float left;

  public float above;

  /** The sum of the weights that were added, and the means of their residuals once it is closed. */
  public float count;

  public float meanLeft;
  public float meanAbove;

  /** Starts with no cluster. */
  public void clear() {
    count = 0;
    meanLeft = 0;
    meanAbove = 0;
  }

  /** Works out the residuals of a cluster near a track's position. */
  public void look(TrackState track, float x, float y, float z) {
    float ahead = track.ahead(x, y);
    float aside = track.leftOf(x, y);
    left = aside - 0.5f * track.curvature() * (ahead * ahead + aside * aside);
    above = z - track.z - track.tgl * ahead;
  }

  /**
   * Adds the cluster that was last looked at, with a weight of up to 1. At 0 it may be anything.
   */
  public void add(float weight) {
    count += weight;
    meanLeft += weight > 0 ? weight * left : 0;
    meanAbove += weight > 0 ? weight * above : 0;
  }

  /** Turns a measurement with the variances of one cluster into that of their mean. */
  public void close(TrackState track, Measurement hit) {
    float share = 1 / max(count, LEAST_COUNT);
    meanLeft *= share;
    meanAbove *= share;
    hit.x = track.x - meanLeft * track.sinPhi;
    hit.y = track.y + meanLeft * track.cosPhi;
    hit.z = track.z + meanAbove;
    hit.varianceY *= share;
    hit.varianceZ *= share;
    hit.weight = count > 0 ? 1f : 0f;
  }
}
