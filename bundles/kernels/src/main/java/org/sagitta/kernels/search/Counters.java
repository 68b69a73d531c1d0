package org.sagitta.kernels.search;

import org.sagitta.kernels.language.Atomics;
import org.sagitta.kernels.language.KernelCode;

/** What is counted for each event of a batch. */
@KernelCode
public record Counters(int[] counts) {
  /** Searches that stopped at the limit on candidates. */
  public static final int CAPPED_SEARCHES = 0;

  /** Tracks whose fit gave no valid result. */
  public static final int FAILED_FITS = 1;

  /** Finished tracks. */
  public static final int TRACKS = 2;

  /** Fitted tracks that show a hint of a kink, and those that show none. */
  public static final int ROUGH_TRACKS = 3;

  public static final int SMOOTH_TRACKS = 4;

  /** The counters of one event. */
  public static final int SIZE = 5;

  /** Returns a counter of an event, to which this launch does not add. */
  public int get(int event, int counter) {
    return counts[event * SIZE + counter];
  }

  /** Adds one to a counter of an event. */
  public void count(int event, int counter) {
    Atomics.tally(counts, event * SIZE + counter);
  }
}
