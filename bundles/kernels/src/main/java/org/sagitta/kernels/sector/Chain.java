package org.sagitta.kernels.sector;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** The likeliest line of hits through one hit that has been found so far. */
@KernelCode
final class Chain {
  /** Its hit next to that one, on the inner side. */
  int below;

  /** Its innermost and outermost hit. */
  int inner;

  int outer;

  /** The logarithm of the odds that its hits are one track's. */
  float evidence;

  /** Starts with no line, and takes none with less evidence. */
  void start(float least) {
    below = Window.NONE;
    evidence = least;
  }

  void consider(int next, int first, int last, float theirs, Hits hits) {
    boolean winsTie = theirs == evidence && below != Window.NONE && hits.precedes(next, below);
    if (theirs > evidence || winsTie) {
      below = next;
      inner = first;
      outer = last;
      evidence = theirs;
    }
  }
}
