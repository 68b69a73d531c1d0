package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;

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

  /**
   * The bits of a chi2 that count. The others hold a candidate's number, so that an integer minimum
   * picks the best one without a branch.
   */
  private static final int CHI2_BITS = 0x7ffff000;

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

  /** The largest chi2 of a hit that is taken. */
  public float maxChi2;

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

  /** Charges a range of hits to the budget, and returns where looking at it must end. */
  public int afford(int from, int to) {
    int end = min(to, from + budget);
    budget -= to - from;
    return end;
  }

  /**
   * Returns the hit with the least chi2, to which a used hit adds a penalty, or NONE. It looks at
   * so many bins from a cell on, in each strip that is covered.
   */
  public int nearest(int cell, int bins, float usedPenalty, Cells cells, Hits hits, Grid grid) {
    int nearest = NONE;
    int least = bits(maxChi2) & CHI2_BITS;
    for (int at = cell; at <= cell + cells.span; at += cells.stride) {
      int from = grid.cells()[at];
      int to = afford(from, grid.cells()[at + bins]);
      int best = least;
      for (int hit = from; hit < to; hit++) {
        float cost = chi2(hits.x(hit), hits.y(hit), hits.z(hit)) + hits.uses(hit) * usedPenalty;
        best = min(best, (bits(cost) & CHI2_BITS) | (hit - from));
      }
      int better = (best - least) >> 31;
      nearest += better & (from + (best & ~CHI2_BITS) - nearest);
      least = best & CHI2_BITS;
    }
    return nearest;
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
    float fourthRoot = sqrt(sqrt(sqrt(weightY * weightZ) * (1 / (6.2831855f * STRANGER_DENSITY))));
    float square = fourthRoot * fourthRoot;
    return 12 * (square - 1) / (square + 4 * fourthRoot + 1); // Padé, good to 0.15 here
  }
}
