package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Likelihood;

/**
 * Where a track is expected in two neighbouring pad rows, and the hit of each that fits it best.
 * Its point lies half way between the near row and the far one, which may be the same.
 */
@KernelCode
public final class Window {
  /** No hit. */
  public static final int NONE = -1;

  /** A penalty that rules used hits out. */
  public static final float FREE_HITS_ONLY = 1e6f;

  /** Wider windows in y or z, in cm, would find more strangers than hits of the track. */
  private static final float MAX_REACH = 3;

  /** The hits per cm² against which a hit is weighed: more only in a crowded event. */
  static final float STRANGER_DENSITY = 0.05f;

  /** Without its sign, a float's bits are ordered as it is, and those of a NaN come last. */
  private static final int UNSIGNED = 0x7fffffff;

  public float x;
  public float y;
  public float z;
  public float slopeY;
  public float slopeZ;
  public float weightY;
  public float weightZ;
  public float reachY;
  public float reachZ;

  /** How many more candidates may be looked at; below zero once a search has been cut off. */
  public int budget;

  /** The largest cost of a hit that is taken. */
  public float maxChi2;

  /** A free hit is preferred to a used one by this much chi2. */
  public float usedPenalty;

  /** Sets the variances of the residuals. */
  public void weigh(float varianceY, float varianceZ) {
    weightY = 1 / varianceY;
    weightZ = 1 / varianceZ;
  }

  /** Opens the window up to a chi2, for the same variances. */
  public void open(float varianceY, float varianceZ, float chi2) {
    maxChi2 = chi2;
    reachY = min(sqrt(chi2 * varianceY), MAX_REACH);
    reachZ = min(sqrt(chi2 * varianceZ), MAX_REACH);
  }

  /**
   * Charges a range of hits to the budget, and returns where looking at it must end. Which of them
   * come first is chance, so they are looked at all or not at all.
   */
  public int afford(int from, int to) {
    budget -= to - from;
    return budget < 0 ? from : to;
  }

  /** Returns the hit of the cells' box that costs least, or NONE. */
  public int nearest(Cells cells, Hits hits, Grid grid) {
    int nearest = NONE;
    int least = bits(maxChi2) & UNSIGNED;
    for (int at = cells.boxStart; at <= cells.boxStart + cells.boxSpan; at += cells.stride) {
      int from = grid.cells()[at];
      int to = afford(from, grid.cells()[at + cells.boxBins]);
      for (int hit = from; hit < to; hit++) {
        float cost = cost(hits.x(hit), hits.y(hit), hits.z(hit), hits.uses(hit));
        int gain = (bits(cost) & UNSIGNED) - least;
        if (gain == 0 && nearest != NONE && hits.precedes(hit, nearest)) {
          nearest = hit;
        }
        int better = gain >> 31; // a mask, since a branch would be hard to predict
        nearest += better & (hit - nearest);
        least += better & gain;
      }
    }
    return nearest;
  }

  /** Returns the chi2 of a hit, and a penalty if it is used. */
  public float cost(float hitX, float hitY, float hitZ, float uses) {
    return chi2(hitX, hitY, hitZ) + uses * usedPenalty;
  }

  /** Returns the chi2 of a hit. */
  public float chi2(float hitX, float hitY, float hitZ) {
    float dx = hitX - x;
    float dy = hitY - y - slopeY * dx;
    float dz = hitZ - z - slopeZ * dx;
    return dy * dy * weightY + dz * dz * weightZ;
  }

  /**
   * Returns the logarithm of the odds that a hit in its very middle is the track's, and no
   * stranger.
   */
  public float evidence() {
    return 4
        * Likelihood.logNearOne(
            sqrt(sqrt(sqrt(weightY * weightZ) * (1 / (6.2831855f * STRANGER_DENSITY)))));
  }
}
