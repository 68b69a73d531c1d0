package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/**
 * The finished tracks of a batch, event after event.
 *
 * @param values {@link #SIZE} floats for each track, laid out as in {@code Tracks}
 * @param offsets where each track's ids end
 */
@KernelCode
record Results(float[] values, int[] offsets, int[] ids) {
  static final int SIZE = 36;
}
