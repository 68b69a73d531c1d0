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
 * @param cuts for each track, how many places of its list lie before its kink, or all. Those are
 *     its piece 2t, and the rest its piece 2t + 1.
 * @param pending the tracks that are to be fitted
 * @param hits the lists, with a mark at each turn; the fit sets a hit that it rejects to -1
 * @param samples for each place in the lists the inverse of the path over its pad; later its charge
 *     per length
 */
@KernelCode
record Routes(
    int[] starts,
    int[] offsets,
    int[] lastEnds,
    int[] sizes,
    int[] cuts,
    int[] pending,
    int[] hits,
    float[] samples) {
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

  /** Returns where the hits of a piece start. */
  int firstOfPiece(int piece) {
    return first(piece >> 1) + (piece & 1) * cuts[piece >> 1];
  }

  /** Returns where they end. */
  int endOfPiece(int piece) {
    return (piece & 1) == 0 ? firstOfPiece(piece + 1) : end(piece >> 1);
  }

  /** Returns the first hit that was not rejected, from a place on, upwards (way 1) or downwards. */
  int keptHit(int from, int way) {
    int at = from;
    while (hits[at] < 0) {
      at += way;
    }
    return hits[at];
  }
}
