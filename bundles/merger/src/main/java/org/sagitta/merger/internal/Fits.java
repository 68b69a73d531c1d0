package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/**
 * The result of each track's final fit.
 *
 * @param values what {@link PlaneParameters} writes
 * @param offsets the number of hits kept, or 0 for a track that is dropped; later their sums
 * @param kept the track's own number, or -1 if it is dropped; later compacted
 * @param states each kept track at its start, in the frame of its wedge
 */
@KernelCode
record Fits(float[] values, int[] offsets, int[] kept, float[] states, int[] wedges) {}
