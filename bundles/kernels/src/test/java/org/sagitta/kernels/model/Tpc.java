package org.sagitta.kernels.model;

/** The numbers of a TPC like ALICE's. */
final class Tpc {
  static final float RADIATION_LENGTH = 28_800;
  static final float DENSITY = 1e-3f;

  private Tpc() {}

  static Conditions conditions(double bend) {
    float scattering = 0.0136f * 0.0136f / RADIATION_LENGTH;
    return new Conditions(159, 18, 0.1763f, 250, (float) bend, scattering, DENSITY, 5, 0);
  }
}
