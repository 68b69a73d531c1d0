package org.sagitta.kernels.sector;

import org.sagitta.kernels.language.KernelCode;

/** A hit's two neighbours that make the straightest line with it. */
@KernelCode
final class Triplet {
  int inner;
  int outer;
  float evidence;

  void consider(int below, int above, float theirs) {
    if (theirs > evidence) {
      inner = below;
      outer = above;
      evidence = theirs;
    }
  }
}
