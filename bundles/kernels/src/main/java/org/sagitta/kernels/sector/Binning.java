package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.bits;

import org.sagitta.kernels.language.Atomics;
import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;

/**
 * Sorts the hits of a part into the cells of the grid. Its counts begin at the batch's cell {@code
 * firstCell}.
 */
@KernelCode
final class Binning {
  private Binning() {}

  /** Counts a hit into its cell, and notes that cell and how many came before it. */
  @Kernel
  static void countHit(
      int hit,
      Hits input,
      Grid grid,
      Geometry geometry,
      int firstCell,
      int[] counts,
      int[] cells,
      int[] ranks) {
    int slot = input.slot(hit);
    int row = input.row(hit);
    int strip = grid.strip(slot, input.y(hit) * geometry.inverseX(row));
    int cell = grid.cell(slot, row, strip, grid.bin(slot, input.z(hit))) - firstCell;
    cells[hit] = cell;
    ranks[hit] = Atomics.add(counts, cell, 1);
  }

  /**
   * Enters a hit in the seating order, once the counts are summed to starts. The second hit of a
   * cell leaves that cell in its place of {@code cells}, and any other -1.
   */
  @Kernel
  static void seatHit(int hit, int[] starts, int firstHit, int[] cells, int[] ranks, int[] order) {
    order[starts[cells[hit]] - firstHit + ranks[hit]] = hit;
    cells[hit] |= -(ranks[hit] ^ 1) >> 31;
  }

  /** Gives a crowded cell's hits an order that is independent of their arrival, by Shell's sort. */
  @Kernel
  static void orderCell(
      int item, int[] cells, int[] starts, int firstHit, Hits input, int[] order) {
    int first = starts[cells[item]] - firstHit;
    int end = starts[cells[item] + 1] - firstHit;
    int gap = end - first;
    while (gap > 1) {
      gap = gap < 24 ? 1 : (gap * 3 / 7) | 1;
      for (int next = first + gap; next < end; next++) {
        int hit = order[next];
        int seat = next;
        while (seat - gap >= first && precedes(hit, order[seat - gap], input)) {
          order[seat] = order[seat - gap];
          seat -= gap;
        }
        order[seat] = hit;
      }
    }
  }

  /** Orders by z, y, x and id. The packer leaves no negative zero. */
  private static boolean precedes(int a, int b, Hits hits) {
    if (hits.z(a) != hits.z(b)) {
      return hits.z(a) < hits.z(b);
    }
    if (hits.y(a) != hits.y(b)) {
      return hits.y(a) < hits.y(b);
    }
    return hits.x(a) != hits.x(b) ? hits.x(a) < hits.x(b) : hits.id(a) < hits.id(b);
  }

  /** Copies the hit that has a seat into the batch. */
  @Kernel
  static void copyHit(int seat, int[] order, Hits input, int firstHit, Hits hits) {
    int from = order[seat] * Hits.SIZE;
    int to = (firstHit + seat) * Hits.SIZE;
    hits.words()[to] = input.words()[from];
    hits.words()[to + 1] = input.words()[from + 1];
    hits.words()[to + 2] = input.words()[from + 2];
    hits.words()[to + Hits.TAG] = input.words()[from + Hits.TAG];
    hits.labels()[(firstHit + seat) * Hits.LABELS] = input.id(order[seat]);
    hits.labels()[(firstHit + seat) * Hits.LABELS + 1] = bits(input.charge(order[seat]));
  }
}
