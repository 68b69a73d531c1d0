package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/** What a final fit has kept so far. */
@KernelCode
final class Tally {

  int turns;
  int rejectedInARow;

  /** The length of a pad over that of the path across it. */
  float steepness;
}
