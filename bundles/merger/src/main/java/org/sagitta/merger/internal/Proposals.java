package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/**
 * The partner that each end would choose.
 *
 * @param partners or -1
 * @param merits of each of these pairs; positive, and higher for a better pair
 * @param bids the highest merit of any proposal from or to each end
 */
@KernelCode
record Proposals(int[] partners, int[] merits, int[] bids) {
  /** Starts a round for an end, with no proposal from it or to it. */
  void withdraw(int end) {
    partners[end] = Ends.NONE;
    bids[end] = 0;
  }
}
