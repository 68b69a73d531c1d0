package org.sagitta.merger.internal;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Kalman;
import org.sagitta.kernels.model.TrackState;

/**
 * A short segment at the tip of a chain knows its momentum and dip poorly, and so would look far
 * and wide for what comes next. The segment behind it lends it these.
 */
@KernelCode
final class Lending {
  /**
   * What the gas and a misalignment change from one segment to the next, as variances over (q/pT)².
   */
  private static final float MOMENTUM_VARIANCE = 0.02f * 0.02f;

  private static final float DIP_VARIANCE = 2e-6f;

  private Lending() {}

  /** Sharpens a loose end. A value is lent only if it is far better, so it is never lent twice. */
  @Kernel
  static void lendToEnd(int end, TrackState track, TrackState behind, Ends ends) {
    int lender = ends.partner(end ^ 1);
    if (lender == Ends.NONE || ends.partner(end) != Ends.NONE) {
      return;
    }
    track.load(ends.states(), end);
    behind.load(ends.states(), lender);
    float qPt2 = behind.qPt * behind.qPt;
    float varianceQ = behind.qq + MOMENTUM_VARIANCE * qPt2;
    float varianceTgl = behind.tt + DIP_VARIANCE * (1 + qPt2);
    if (2 * varianceQ < track.qq) {
      Kalman.measureQPt(track, behind.qPt, varianceQ);
    }
    if (2 * varianceTgl < track.tt) {
      Kalman.measureTgl(track, behind.tgl, varianceTgl);
    }
    track.save(ends.states(), end);
  }
}
