package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.fromBits;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;

/** Estimates dE/dx from a track's charges per length, whose spread has a long tail upwards. */
@KernelCode
final class Ionisation {
  /** Where dE/dx stands among a track's values. */
  static final int VALUE = 24;

  /** The lowest so many of the samples count. */
  private static final float KEPT_SHARE = 0.6f;

  private static final int MAX_ROUNDS = 16;

  /** The share of samples below a cut grows by about one for each so much of its value. */
  private static final float TYPICAL_WIDTH = 0.8f;

  private Ionisation() {}

  /**
   * Returns the mean of the lowest of a range of positive samples with a given total, or 0 if it is
   * empty.
   *
   * <p>It needs no sorting. Samples are clipped at a cut, and the cut is taken off once for each
   * that is not to count. That is exact at the right cut, and near it wrong only in second order.
   */
  static float truncatedMean(float[] samples, int first, int end, float total) {
    if (total == 0) {
      return 0;
    }
    int count = end - first;
    float wanted = KEPT_SHARE * count;
    float low = 0;
    float high = total / (count - wanted);
    float cut = 0.9f * total / count;
    for (int round = 0; round < MAX_ROUNDS; round++) {
      float lack = (wanted - countBelow(cut, samples, first, end)) / count;
      float next = cut * (1 + TYPICAL_WIDTH * lack);
      low = lack > 0 ? cut : low;
      high = lack > 0 ? high : cut;
      cut = next > low && next < high && round < 3 ? next : 0.5f * (low + high);
      if (abs(lack) < 0.03f && cut == next) {
        break;
      }
    }
    float clipped = 0;
    for (int index = first; index < end; index++) {
      clipped += fromBits(min(bits(samples[index]), bits(cut)));
    }
    return (clipped - (count - wanted) * cut) / wanted;
  }

  /** Positive floats are ordered as their bits are, which spares a branch. */
  private static int countBelow(float cut, float[] samples, int first, int end) {
    int below = 0;
    for (int index = first; index < end; index++) {
      below += (bits(samples[index]) - bits(cut)) >>> 31;
    }
    return below;
  }
}
