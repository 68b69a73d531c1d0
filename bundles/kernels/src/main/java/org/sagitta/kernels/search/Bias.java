package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.max;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Measurement;

/** Running means of a filter's pulls. After a kink, hits keep lying to one side of the track. */
@KernelCode
public final class Bias {
  /** The weight of the latest pull in the means. */
  private static final float MEMORY = 0.3f;

  /** The same for the running variance. */
  private static final float SPREAD_MEMORY = 0.08f;

  /** The variance of a mean, while the track is smooth. */
  private static final float VARIANCE = MEMORY / (2 - MEMORY);

  /** The means across the track and along z. */
  public float v;

  public float z;

  /** How far the pulls' variance about those means exceeds 1. */
  public float excess;

  /** Starts the means afresh. */
  public void forget() {
    v = 0;
    z = 0;
  }

  /** Takes in the pulls of an update. */
  public void watch(Measurement hit) {
    float memory = hit.weight * MEMORY;
    float surpriseV = hit.pullV - v;
    float surpriseZ = hit.pullZ - z;
    v += memory * surpriseV;
    z += memory * surpriseZ;
    float surprise2 = 0.5f * (surpriseV * surpriseV + surpriseZ * surpriseZ);
    excess += memory * (SPREAD_MEMORY / MEMORY) * (surprise2 - 1 - excess);
  }

  /** Returns the chi2 of the two means, by the hits' stated errors. */
  public float statedChi2() {
    return (v * v + z * z) * (1 / VARIANCE);
  }

  /** Returns it by the hits' own scatter where that is larger, so that noisy hits are no kink. */
  public float chi2() {
    return statedChi2() / max(1 + excess, 1f);
  }
}
