package org.sagitta.api.settings;

/**
 * What moves the clusters of a readout chamber to where they belong: a small rotation about the
 * middle of its rows, and a shift. Both are in the sector's frame. Alignments that overlap add up.
 *
 * @param shift along x, y and z, in cm
 * @param degrees about x, y and z. Electrons drift along z, so the first two change only z.
 */
public record Alignment(Patch chamber, Triple shift, Triple degrees) {
  /** Up to here a rotation is linear in its angle, to a tenth of a millimetre. */
  private static final float MAX_DEGREES = 1;

  /** Three numbers, one for each axis. */
  public record Triple(float x, float y, float z) {
    /** No shift, or no rotation. */
    public static final Triple ZERO = new Triple(0, 0, 0);

    float largest() {
      return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }
  }

  /** Refuses what is too large for a misalignment. */
  public Alignment {
    if (!(shift.largest() <= Calibration.MAX_SHIFT && degrees.largest() <= MAX_DEGREES)) {
      throw new IllegalArgumentException(
          "a chamber moves by at most %s cm and %s degree"
              .formatted(Calibration.MAX_SHIFT, MAX_DEGREES));
    }
  }
}
