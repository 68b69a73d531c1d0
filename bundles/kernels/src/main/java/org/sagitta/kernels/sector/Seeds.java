package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.KernelCode;

/**
 * The seeds of a wave, at most one for each hit of its row.
 *
 * @param items the number within the row of each hit that is a seed; -1 for others until compacted
 * @param links for each hit of the row its slot, the inner and outer end of its chain, and its rank
 *     in its sector's row
 */
@KernelCode
record Seeds(int[] items, int[] links) {
  static final int SIZE = 4;

  /** Of one sector's row, so many hits can be seeds: over 30 times those of a central event. */
  static final int MAX_PER_ROW = 1 << 14;

  void set(int item, int slot, int rank, int inner, int outer) {
    items[item] = item;
    links[place(item, SIZE, 0)] = slot;
    links[place(item, SIZE, 1)] = inner;
    links[place(item, SIZE, 2)] = outer;
    links[place(item, SIZE, 3)] = rank;
  }

  int slot(int item) {
    return links[place(item, SIZE, 0)];
  }

  int rank(int item) {
    return links[place(item, SIZE, 3)];
  }

  int inner(int item) {
    return links[place(item, SIZE, 1)];
  }

  int outer(int item) {
    return links[place(item, SIZE, 2)];
  }
}
