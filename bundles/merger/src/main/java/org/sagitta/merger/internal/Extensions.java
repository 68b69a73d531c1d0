package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.KernelCode;

/**
 * The hits that global tracking has found beyond each end.
 *
 * @param picked the ends that are extended; until compacted, that or -1 for each end
 * @param sizes how many there are for each end
 * @param hits {@link #MAX_HITS} places for each end, in the order of finding
 */
@KernelCode
record Extensions(int[] picked, int[] sizes, int[] hits) {
  /** A longer piece of track is a segment of its own. */
  static final int MAX_HITS = 32;

  int hit(int end, int index) {
    return hits[place(end, MAX_HITS, index)];
  }
}
