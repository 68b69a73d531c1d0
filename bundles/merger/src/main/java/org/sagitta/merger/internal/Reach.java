package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.KernelCode;

/** How far global tracking has come beyond one end. */
@KernelCode
final class Reach {
  int end;

  /** The hits found so far. */
  int found;

  /** A bit for each of the last 32 rows, the latest lowest, that is set if it found a hit. */
  int history;

  /** The end that lies ahead and stops the search, or -1. */
  int partner;

  /** The sign of z in the present slot. */
  float side;

  /** Lists the hit of the next row, which may be none. */
  void note(int hit, Extensions extensions) {
    extensions.hits()[place(end, Extensions.MAX_HITS, found)] = hit;
    found += ~hit >>> 31;
    history = history << 1 | ~hit >>> 31;
  }
}
