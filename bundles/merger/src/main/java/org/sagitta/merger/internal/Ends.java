package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Hits;

/**
 * The two ends of each segment: 2s is the inner end of segment s, and 2s + 1 the outer.
 *
 * @param states the track at each end's hit, flying out of the segment, in its sector's frame
 * @param places the slot and row of each end, as in a tag
 * @param links the end to which each is joined, or -1; a link holds only if it is returned
 */
@KernelCode
record Ends(float[] states, int[] places, int[] links) {
  static final int NONE = -1;

  /** Returns whether an end in some row has no row beyond it. */
  static boolean isInLastRow(int end, int row, Conditions conditions) {
    return row == ((end & 1) == 0 ? 0 : conditions.rows() - 1);
  }

  /** Returns the end to which an end is joined, or NONE. */
  int partner(int end) {
    int link = links[end];
    return link != NONE && links[link] == end ? link : NONE;
  }

  int slot(int end) {
    return Hits.slotOf(places[end]);
  }

  int row(int end) {
    return Hits.rowOf(places[end]);
  }

  float x(int end) {
    return states[place(end, TrackState.SIZE, 0)];
  }

  float y(int end) {
    return states[place(end, TrackState.SIZE, 1)];
  }

  float z(int end) {
    return states[place(end, TrackState.SIZE, 2)];
  }

  float tgl(int end) {
    return states[place(end, TrackState.SIZE, 5)];
  }

  float varianceQPt(int end) {
    return states[place(end, TrackState.SIZE, TrackState.SIZE - 1)];
  }

  float qPt(int end) {
    return states[place(end, TrackState.SIZE, 6)];
  }
}
