package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/**
 * The hits of each track, in the order of its flight.
 *
 * @param starts the end at which each track starts; until compacted, that or -1 for each end
 * @param offsets for each end, where the hits of a track that starts there lie
 * @param lastEnds for each such end, the end at which its track stops
 * @param sizes for each track, how many hits it has; repeats are left out, so its room may be
 *     larger
 * @param hits the lists, with a mark at each turn; the fit sets a hit that it rejects to -1
 * @param samples for each place in the lists the inverse of the path over its pad; later its charge
 *     per length
 */
@KernelCode
record Routes(
    int[] starts, int[] offsets, int[] lastEnds, int[] sizes, int[] hits, float[] samples) {
  /**
   * Returns the mark that stands in a list where a turn follows an end, or that end from its mark.
   */
  static int turnAfter(int end) {
    return -2 - end;
  }

  /** Returns where a track's hits start. */
  int first(int track) {
    return offsets[starts[track]];
  }

  /** Returns where they end. */
  int end(int track) {
    return first(track) + sizes[track];
  }
}
