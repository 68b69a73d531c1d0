package org.sagitta.kernels.search;

import org.sagitta.kernels.language.KernelCode;

/**
 * Finds the hits near a point. A pad row is cut into strips of y / x, and a strip into bins of z.
 * Hits are sorted by these cells, so those of a strip within a range of z lie side by side. Within
 * a cell they lie in any order, on which no result may depend: ties go by {@link Hits#precedes}.
 *
 * @param cells the first hit of each cell
 * @param slots the layout of each slot's cells, by the fields below
 */
@KernelCode
public record Grid(int[] cells, int[] slots) {
  /** A grid is sized to its hits. More cells would cost more memory than they save time. */
  public static final float CELLS_PER_HIT = 2.4f;

  /** The words for one slot. */
  public static final int SLOT_SIZE = 8;

  /** The first cell of row 0. */
  public static final int FIRST_CELL = 0;

  /** The cells from one row to the next. */
  public static final int ROW_STRIDE = 1;

  /** The strips in a row. */
  public static final int STRIPS = 2;

  /** The bins in a strip. */
  public static final int BINS = 3;

  /** A float: the strips for each unit of y / x. */
  public static final int STRIP_SCALE = 4;

  /** A float: the strip at y = 0. */
  public static final int STRIP_ORIGIN = 5;

  /** A float: the bins for each cm. */
  public static final int BIN_SCALE = 6;

  /** A float: the bin at z = 0. */
  public static final int BIN_ORIGIN = 7;

  /** Returns a field of a slot's layout. */
  public int get(int slot, int field) {
    return slots[slot * SLOT_SIZE + field];
  }

  /** Returns the first hit of a slot's row. */
  public int firstHit(int slot, int row) {
    return cells[get(slot, FIRST_CELL) + row * get(slot, ROW_STRIDE)];
  }
}
