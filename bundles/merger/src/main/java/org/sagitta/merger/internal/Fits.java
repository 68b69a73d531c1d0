package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.TrackState;

/**
 * The result of each piece's final fit.
 *
 * @param values what {@link PlaneParameters} writes
 * @param offsets the number of hits kept, or 0 for a piece that is dropped; later their sums
 * @param kept the piece's own number, or -1 if it is dropped; later compacted
 * @param states each kept piece at its start, in the frame of its slot
 */
@KernelCode
record Fits(float[] values, int[] offsets, int[] kept, float[] states, int[] slots) {
  float tgl(int piece) {
    return states[place(piece, TrackState.SIZE, 5)];
  }

  float qPt(int piece) {
    return states[place(piece, TrackState.SIZE, 6)];
  }
}
