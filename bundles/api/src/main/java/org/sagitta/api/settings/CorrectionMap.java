package org.sagitta.api.settings;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Shifts of clusters at the nodes of a regular grid in each sector, between which they are linear.
 * The grid runs in x from the first pad row to the last, in y / x from one edge of the sector to
 * the other, and in |z| from the central electrode to the pads. Immutable.
 */
public final class CorrectionMap {
  /** The most nodes of one sector. */
  public static final int MAX_NODES = 1 << 16;

  private final int nodesX;
  private final int nodesY;
  private final int nodesZ;
  private final Map<Integer, float[]> shifts = new TreeMap<>();

  /**
   * Takes a copy of a map.
   *
   * @param shifts for each sector that has any, dx, dy and dz in cm at each node, with z running
   *     fastest and x slowest
   */
  public CorrectionMap(int nodesX, int nodesY, int nodesZ, Map<Integer, float[]> shifts) {
    double nodes = (double) nodesX * nodesY * nodesZ;
    if (Math.min(nodesX, Math.min(nodesY, nodesZ)) < 2 || nodes > MAX_NODES) {
      throw new IllegalArgumentException(
          "a map has at least 2 nodes along each axis, and at most " + MAX_NODES + " in all");
    }
    this.nodesX = nodesX;
    this.nodesY = nodesY;
    this.nodesZ = nodesZ;
    shifts.forEach((sector, values) -> this.shifts.put(sector, checked(sector, values.clone())));
  }

  private float[] checked(int sector, float[] values) {
    int count = 3 * nodesX * nodesY * nodesZ;
    if (values.length != count) {
      throw new IllegalArgumentException(
          "sector %d needs %d numbers, not %d".formatted(sector, count, values.length));
    }
    for (float value : values) {
      if (!(Math.abs(value) <= Calibration.MAX_SHIFT)) {
        throw new IllegalArgumentException(
            "sector %d has a shift of %s, beyond %s cm"
                .formatted(sector, value, Calibration.MAX_SHIFT));
      }
    }
    return values;
  }

  /** Returns the number of nodes along x, y and z. */
  public List<Integer> nodes() {
    return List.of(nodesX, nodesY, nodesZ);
  }

  /** Returns the sectors that have shifts, in rising order. */
  public List<Integer> sectors() {
    return List.copyOf(shifts.keySet());
  }

  /** Returns a copy of a sector's shifts, which is empty if it has none. */
  public float[] shifts(int sector) {
    return shifts.getOrDefault(sector, new float[0]).clone();
  }

  /** Adds to a point what some shifts give at a place that runs from 0 to 1 along each axis. */
  void interpolate(float[] values, float alongX, float alongY, float alongZ, float[] point) {
    float x = onGrid(alongX, nodesX);
    float y = onGrid(alongY, nodesY);
    float z = onGrid(alongZ, nodesZ);
    int i = Math.min((int) x, nodesX - 2);
    int j = Math.min((int) y, nodesY - 2);
    int k = Math.min((int) z, nodesZ - 2);
    for (int corner = 0; corner < 4; corner++) {
      int di = corner >> 1;
      int dj = corner & 1;
      float weight = Math.abs(i + 1 - di - x) * Math.abs(j + 1 - dj - y);
      int at = 3 * (((i + di) * nodesY + j + dj) * nodesZ + k);
      for (int axis = 0; axis < 3; axis++) {
        float near = values[at + axis];
        point[axis] += weight * (near + (z - k) * (values[at + 3 + axis] - near));
      }
    }
  }

  private static float onGrid(float along, int nodes) {
    return along > 0 ? Math.min(along, 1) * (nodes - 1) : 0;
  }
}
