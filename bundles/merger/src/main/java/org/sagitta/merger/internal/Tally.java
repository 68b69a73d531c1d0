package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/** What a final fit has done so far. */
@KernelCode
final class Tally {
  /** The number of the track, and that of its piece which is being fitted. */
  int track;

  int piece;

  /** The next free place in the trails, and where this track's room ends. */
  int step;

  int endStep;

  int turns;
  int rejectedInARow;

  /** The length of a pad over that of the path across it. */
  float steepness;
}
