package org.sagitta.kernels.sector;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** A hit's two neighbours that make the straightest line with it. */
@KernelCode
final class Triplet {
  int inner;
  int outer;
  float evidence;

  void consider(int below, int above, float theirs, Hits hits) {
    if (theirs > evidence
        || (theirs == evidence && inner != Window.NONE && hits.precedes(below, inner))) {
      inner = below;
      outer = above;
      evidence = theirs;
    }
  }
}
