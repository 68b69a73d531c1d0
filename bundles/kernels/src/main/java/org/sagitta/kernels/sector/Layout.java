package org.sagitta.kernels.sector;

import java.util.ArrayList;
import java.util.List;
import org.sagitta.kernels.language.Ops;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.Grid;

/** Shares out the slots of a batch among parts, and sizes each slot's grid to its hits. */
final class Layout {

  /** Each row gets so many more, since even a sparse event has crowded columns along z. */
  private static final float SPARE_CELLS = 4;

  /** Cells are wide in y, so that a window seldom spans two strips. */
  private static final float BINS_PER_STRIP = 22;

  /** Clusters from other collisions lie beyond the electrode; the bins cover this share of that. */
  private static final float OVERHANG = 0.1f;

  private final List<Part> parts = new ArrayList<>();
  private int partCount;
  private int[] slots = {};
  private int cells;

  /** Plans parts of at most so many hits, or of one slot where that has more. */
  void plan(Census census, int hitsPerPart, Conditions conditions) {
    slots = Scratch.atLeast(slots, census.slots() * Grid.SLOT_SIZE);
    partCount = 0;
    cells = 0;
    int slot = 0;
    while (slot < census.slots()) {
      if (partCount == parts.size()) {
        parts.add(new Part());
      }
      Part part = parts.get(partCount++);
      part.firstSlot = slot;
      part.firstHit = census.firstHit(slot);
      do {
        slot++;
      } while (slot < census.slots() && census.firstHit(slot + 1) - part.firstHit <= hitsPerPart);
      part.endSlot = slot;
      part.hits = census.firstHit(slot) - part.firstHit;
      layOut(part, census, conditions);
    }
  }

  /** A row of all the part's slots comes before the next row, so a wave is one range of hits. */
  private void layOut(Part part, Census census, Conditions conditions) {
    int cellsPerRow = 0;
    for (int slot = part.firstSlot; slot < part.endSlot; slot++) {
      slots[slot * Grid.SLOT_SIZE + Grid.FIRST_CELL] = cells + 1 + cellsPerRow;
      cellsPerRow += divide(slot, census.firstHit(slot + 1) - census.firstHit(slot), conditions);
    }
    for (int slot = part.firstSlot; slot < part.endSlot; slot++) {
      slots[slot * Grid.SLOT_SIZE + Grid.ROW_STRIDE] = cellsPerRow;
    }
    part.firstCell = cells;
    part.cells = cellsPerRow * conditions.rows() + 2;
    cells += part.cells;
  }

  /** Chooses a slot's strips and bins, and returns its cells in each row. */
  private int divide(int slot, int hits, Conditions conditions) {
    float wanted = hits == 0 ? 0 : SPARE_CELLS + Grid.CELLS_PER_HIT * hits / conditions.rows();
    int strips = Math.max(1, (int) Math.sqrt(wanted / BINS_PER_STRIP));
    int bins = 1 + (int) (wanted / strips);
    float binScale = bins / ((1 + OVERHANG) * conditions.driftLength());
    float below = (conditions.isFront(slot) ? OVERHANG : 1) * conditions.driftLength();
    int at = slot * Grid.SLOT_SIZE;
    slots[at + Grid.STRIPS] = strips;
    slots[at + Grid.BINS] = bins;
    slots[at + Grid.STRIP_SCALE] = Ops.bits(0.5f * strips / conditions.tanHalfSector());
    slots[at + Grid.STRIP_ORIGIN] = Ops.bits(0.5f * strips);
    slots[at + Grid.BIN_SCALE] = Ops.bits(binScale);
    slots[at + Grid.BIN_ORIGIN] = Ops.bits(below * binScale);
    return strips * bins;
  }

  int partCount() {
    return partCount;
  }

  Part part(int index) {
    return parts.get(index);
  }

  /** Returns the table for {@link Grid#slots}. */
  int[] slots() {
    return slots;
  }

  int cells() {
    return cells;
  }
}
