package org.sagitta.api;

/**
 * A track where it comes closest to the beam line in the transverse plane. The values allow for the
 * mean energy loss in the detector's inner material, and the errors for its scattering.
 *
 * @param distance in cm; positive if the track passes with the beam on its right, seen from +z
 * @param z in cm
 * @param phi the global azimuth of the momentum there, from -pi to pi
 * @param tgl pz / pT
 * @param qPt charge / pT, or 0 where there is no field
 */
public record Approach(
    float distance,
    float z,
    float phi,
    float tgl,
    float qPt,
    float distanceError,
    float zError,
    float phiError,
    float tglError,
    float qPtError) {
  /** Returns the transverse momentum in GeV/c, or 0 where it is unmeasured. */
  public float pt() {
    return qPt == 0 ? 0 : 1 / Math.abs(qPt);
  }
}
