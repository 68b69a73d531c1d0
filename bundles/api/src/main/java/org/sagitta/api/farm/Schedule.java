package org.sagitta.api.farm;

/**
 * Who sends a value to whom. It never changes the result.
 *
 * @param fanIn how many send to one member of a tree; 0 stands for all-to-all
 */
public record Schedule(int fanIn) {
  /** Everybody sends to everybody: one step, and the most messages to read. */
  public static final Schedule ALL_TO_ALL = new Schedule(0);

  /** Everybody sends to the starter. */
  public static final Schedule STAR = new Schedule(Integer.MAX_VALUE);

  /** Checks the fan-in. */
  public Schedule {
    if (fanIn < 0) {
      throw new IllegalArgumentException("the fan-in " + fanIn + " is negative");
    }
  }

  /** Returns a tree in which each member combines the values of up to so many others. */
  public static Schedule tree(int fanIn) {
    if (fanIn < 1) {
      throw new IllegalArgumentException("a tree's fan-in is at least 1, not " + fanIn);
    }
    return new Schedule(fanIn);
  }
}
