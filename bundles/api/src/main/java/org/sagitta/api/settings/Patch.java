package org.sagitta.api.settings;

import java.util.List;

/**
 * The same pads of some sectors.
 *
 * @param firstRow the innermost row
 * @param lastRow the outermost row, which is included
 * @param minY the lowest local y, in cm
 */
public record Patch(List<Integer> sectors, int firstRow, int lastRow, float minY, float maxY) {
  /** Beyond the pads of any detector, in cm. */
  public static final float ANY_Y = 1e4f;

  /** Checks the ranges, and sorts the sectors. */
  public Patch {
    sectors = sectors.stream().distinct().sorted().toList();
    if (sectors.isEmpty() || firstRow > lastRow || !(minY < maxY)) {
      throw new IllegalArgumentException("it needs a sector, and rising ranges of rows and of y");
    }
  }

  /** Returns whole rows of some sectors. */
  public static Patch of(List<Integer> sectors, int firstRow, int lastRow) {
    return new Patch(sectors, firstRow, lastRow, -ANY_Y, ANY_Y);
  }
}
