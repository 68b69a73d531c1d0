package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.Atomics;
import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;

/**
 * Sorts the hits of a part into the cells of the grid. Its counts begin at the batch's cell {@code
 * firstCell}.
 */
@KernelCode
final class Binning {
  /** A work item counts so many hits. They are mostly of one slot, whose layout it reads once. */
  static final int RUN = 32;

  private Binning() {}

  /** Counts a run of hits into their cells, and notes these. */
  @Kernel
  static void countHits(
      int run,
      Cells layout,
      int hitCount,
      Hits input,
      Grid grid,
      Geometry geometry,
      int firstCell,
      int[] counts,
      int[] cells) {
    int end = min((run + 1) * RUN, hitCount);
    int slot = -1;
    for (int hit = run * RUN; hit < end; hit++) {
      if (input.slot(hit) != slot) {
        slot = input.slot(hit);
        layout.enter(slot, grid);
      }
      int cell = layout.cellOf(hit, input, geometry) - firstCell;
      cells[hit] = cell;
    }
    for (int hit = run * RUN; hit < end; hit++) {
      Atomics.add(counts, cells[hit], 1);
    }
  }

  /** Copies a hit to the next free place of its cell in the batch. */
  @Kernel
  static void placeHit(int hit, Hits input, int[] cells, int[] next, Hits hits) {
    int seat = Atomics.add(next, cells[hit], 1);
    hits.words()[seat * Hits.SIZE] = input.words()[hit * Hits.SIZE];
    hits.words()[seat * Hits.SIZE + 1] = input.words()[hit * Hits.SIZE + 1];
    hits.words()[seat * Hits.SIZE + 2] = input.words()[hit * Hits.SIZE + 2];
    hits.setTag(seat, input.tag(hit));
    hits.labels()[seat * Hits.LABELS] = input.id(hit);
    hits.labels()[seat * Hits.LABELS + 1] = bits(input.charge(hit));
  }
}
