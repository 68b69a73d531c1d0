package org.sagitta.api.settings;

/**
 * Corrects z on one side of the central electrode.
 *
 * @param scale multiplies a cluster's distance from the pads: the true drift velocity over the one
 *     that was assumed
 * @param offset is then added to z, in cm
 */
public record Drift(float scale, float offset) {
  /** No correction. */
  public static final Drift NOMINAL = new Drift(1, 0);

  /** Refuses a scale that is no small correction, such as one in per cent. */
  public Drift {
    if (!(scale >= 0.8f && scale <= 1.25f && Float.isFinite(offset))) {
      throw new IllegalArgumentException("the scale must lie within 0.8 to 1.25, not " + scale);
    }
  }
}
