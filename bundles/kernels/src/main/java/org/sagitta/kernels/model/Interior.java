package org.sagitta.kernels.model;

import org.sagitta.kernels.language.KernelCode;

/**
 * What lies inside the first pad row.
 *
 * @param layers the beam's x and y, then for each layer from the outside in its radius, the
 *     variance of the angle by which it scatters at a βp of 1 GeV/c, and its g/cm²
 */
@KernelCode
public record Interior(float[] layers) {
  static final int FIRST_LAYER = 2;
  static final int LAYER_SIZE = 3;

  /** Returns the beam's global x. */
  public float beamX() {
    return layers[0];
  }

  /** Returns the beam's global y. */
  public float beamY() {
    return layers[1];
  }

  /** Returns a layer's radius, or 0 after the last. */
  public float radius(int layer) {
    return layers[FIRST_LAYER + layer * LAYER_SIZE];
  }

  /** Returns the variance of a projected angle after a layer. */
  public float scattering(int layer) {
    return layers[FIRST_LAYER + layer * LAYER_SIZE + 1];
  }

  /** Returns a layer's g/cm². */
  public float mass(int layer) {
    return layers[FIRST_LAYER + layer * LAYER_SIZE + 2];
  }
}
