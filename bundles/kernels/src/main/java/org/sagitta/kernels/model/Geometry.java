package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.KernelCode;

/**
 * The pad rows and the sectors.
 *
 * @param rows for each row its x, 1 / x, half-width and 1 / pad length, then the coefficients of
 *     its two variances
 * @param regions for each row a positive number, the same for rows with the same variances
 * @param wedges for each sector of a side its alpha, the cosine and sine of its angle to sector 0,
 *     and those of alpha
 * @param blind for each row of each sector, a bit for each slice of y that has dead or noisy pads
 */
@KernelCode
public record Geometry(float[] rows, int[] regions, float[] wedges, int[] blind) {
  static final int ROW_SIZE = 16;
  static final int FIRST_COEFFICIENT = 4;
  static final int WEDGE_SIZE = 5;

  /** Returns a row's nominal x. */
  public float x(int row) {
    return rows[row * ROW_SIZE];
  }

  /** Returns the inverse of a row's nominal x. */
  public float inverseX(int row) {
    return rows[row * ROW_SIZE + 1];
  }

  /** Returns the |y| up to which a row has pads. */
  public float halfWidth(int row) {
    return rows[row * ROW_SIZE + 2];
  }

  /** Returns the inverse of the length of a row's pads. */
  public float inversePadLength(int row) {
    return rows[row * ROW_SIZE + 3];
  }

  /** Returns whether the pads near a y give no clusters that are used. */
  public boolean isBlind(int slot, int row, float y, Conditions conditions) {
    int sector = slot % (2 * conditions.wedges());
    return (blind[sector * conditions.rows() + row] >> slice(y, halfWidth(row)) & 1) != 0;
  }

  static int slice(float y, float halfWidth) {
    return toIndex(16 * (1 + y / halfWidth), 31);
  }

  /** Returns one of the six coefficients for y, or of the six for z after them. */
  public float coefficient(int row, int index) {
    return rows[row * ROW_SIZE + FIRST_COEFFICIENT + index];
  }

  /** Returns the angle of a sector's frame. */
  public float alpha(int wedge) {
    return wedges[wedge * WEDGE_SIZE];
  }

  /** Returns the cosine of that angle. */
  public float cosAlpha(int wedge) {
    return wedges[wedge * WEDGE_SIZE + 3];
  }

  /** Returns its sine. */
  public float sinAlpha(int wedge) {
    return wedges[wedge * WEDGE_SIZE + 4];
  }

  /** Returns the cosine of the angle of so many sectors. */
  public float cos(int sectors) {
    return wedges[sectors * WEDGE_SIZE + 1];
  }

  /** Returns the sine of the angle of so many sectors. */
  public float sin(int sectors) {
    return wedges[sectors * WEDGE_SIZE + 2];
  }
}
