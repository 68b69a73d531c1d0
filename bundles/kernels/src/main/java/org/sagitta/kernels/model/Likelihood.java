package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.bits;

import org.sagitta.kernels.language.KernelCode;

/** Arithmetic for comparing hypotheses. */
@KernelCode
public final class Likelihood {
  private static final float LN_2 = 0.6931472f;

  private Likelihood() {}

  /** Returns the natural logarithm by Padé, in lanes too. It is good to 0.05 from 0.2 to 5. */
  public static float logNearOne(float value) {
    float square = value * value;
    return 3 * (square - 1) / (square + 4 * value + 1);
  }

  /** Returns the natural logarithm of a positive number to within 0.03, from its bits. */
  public static float roughLog(float value) {
    return bits(value) * (LN_2 / (1 << 23)) - 126.957f * LN_2;
  }
}
