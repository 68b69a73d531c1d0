package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/**
 * What each track's final fit leaves for the search for kinks. The {@link Innovation}s of its steps
 * lie in a table of their own, track after track.
 *
 * @param steps how many steps each track has there
 * @param evidence of each track's likeliest kink
 * @param places how many places of its list lie before that kink
 */
@KernelCode
record Trails(int[] steps, float[] evidence, int[] places) {
  /**
   * A step takes nearly four hits, but fewer on a short track. Steps beyond a track's room are
   * lost, so that must not depend on its place in the batch.
   */
  private static final int HITS_PER_STEP = 3;

  private static final int SPARE_STEPS = 5;

  /** Returns the steps for which so many tracks, with so many hits in all, have room. */
  static int room(int tracks, int hits) {
    return hits / HITS_PER_STEP + tracks * SPARE_STEPS;
  }

  static int firstStep(int track, Routes routes) {
    return room(track, routes.first(track));
  }
}
