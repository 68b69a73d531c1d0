package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/** One track's search for its likeliest kink. */
@KernelCode
final class Suspicion {
  /** The places in the trails of the fit's first step, and of the one that is read next. */
  int firstStep;

  int step;

  /** The places of the track's list below and above which it is near an end that vanishes. */
  float below;

  float above;

  /** The variances of a decay's kink in azimuth, tgl and q/pT. */
  float varianceF;

  float varianceT;
  float varianceQ;

  /** Those of a proton's scattering, as a share of them. */
  float protonShare;

  /** The most evidence of any kink so far. */
  float evidence;

  /** The same with what a vanishing end adds, and the place of that kink. */
  float odds;

  float place;

  /** Returns the evidence of a kink with a share of a decay's variances. */
  float evidenceOf(float share, Hindsight hindsight) {
    return hindsight.evidence(share * varianceF, share * varianceT, share * varianceQ);
  }
}
