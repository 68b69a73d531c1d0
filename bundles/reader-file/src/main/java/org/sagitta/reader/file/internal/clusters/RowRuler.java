package org.sagitta.reader.file.internal.clusters;

import java.util.ArrayList;
import java.util.List;
import org.sagitta.api.settings.PadRow;

/** A sector's pad rows along x, and their regions of even spacing. */
final class RowRuler {
  /** Evenly spaced rows. */
  record Region(float middleX, float spacing) {}

  private static final int CELLS = 1 << 13;
  private static final float SAME_SPACING = 0.01f;

  private final float[] rowX;
  private final short[] regionOfRow;
  private final List<Region> regions = new ArrayList<>();
  private final short[] rowOfCell = new short[CELLS];
  private final float cellsPerCm;

  RowRuler(List<PadRow> rows) {
    rowX = new float[rows.size()];
    regionOfRow = new short[rows.size()];
    for (int row = 0; row < rowX.length; row++) {
      rowX[row] = rows.get(row).x();
    }
    int last = rowX.length - 1;
    int first = 0;
    while (first <= last) {
      first = addRegion(first);
    }
    cellsPerCm = (CELLS - 1) / (rowX[last] - rowX[0]);
    int row = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      float x = rowX[0] + (cell + 0.5f) / cellsPerCm;
      while (row < last && x > (rowX[row] + rowX[row + 1]) / 2) {
        row++;
      }
      rowOfCell[cell] = (short) row;
    }
  }

  /** Adds the region that starts at a row, and returns the row after it. */
  private int addRegion(int first) {
    int inner = Math.min(first, rowX.length - 2);
    float spacing = rowX[inner + 1] - rowX[inner];
    int end = first;
    do {
      regionOfRow[end++] = (short) regions.size();
    } while (end < rowX.length && Math.abs(rowX[end] - rowX[end - 1] - spacing) < SAME_SPACING);
    regions.add(new Region((rowX[first] + rowX[end - 1]) / 2, spacing));
    return end;
  }

  List<Region> regions() {
    return regions;
  }

  int nearestRow(float x) {
    return rowOfCell[Math.max(0, Math.min(CELLS - 1, (int) ((x - rowX[0]) * cellsPerCm)))];
  }

  int nearestRegion(float x) {
    return regionOfRow[nearestRow(x)];
  }

  /** Returns how far x lies outside the nearest row. */
  float residual(float x) {
    return x - rowX[nearestRow(x)];
  }
}
