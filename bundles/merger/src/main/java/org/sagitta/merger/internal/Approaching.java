package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Interior;
import org.sagitta.kernels.model.TrackState;

/** Flies a fitted track through the inner material to where it comes closest to the beam. */
@KernelCode
final class Approaching {
  /** Where a track's approach starts among its values. */
  static final int FIRST_VALUE = 25;

  private Approaching() {}

  /** Writes the approach of a kept track, in the order that {@code Tracks} gives. */
  @Kernel
  static void approachBeam(
      int place,
      TrackState track,
      Fits fits,
      Geometry geometry,
      Interior interior,
      Conditions conditions,
      Results results) {
    int number = fits.kept()[place];
    int wedge = conditions.wedge(fits.slots()[number]);
    track.load(fits.states(), number);
    Coasting.toBeamFrame(track, wedge, geometry, interior);
    Coasting.toPerigee(track, true, interior, conditions);
    write(track, results.values(), place * Results.SIZE + FIRST_VALUE);
  }

  private static void write(TrackState track, float[] out, int at) {
    out[at] = -track.leftOf(0, 0);
    out[at + 1] = track.z;
    out[at + 2] = track.cosPhi;
    out[at + 3] = track.sinPhi;
    out[at + 4] = track.tgl;
    out[at + 5] = track.bend == 0 ? 0 : track.qPt;
    out[at + 6] = sqrt(track.vv);
    out[at + 7] = sqrt(track.zz);
    out[at + 8] = sqrt(track.ff);
    out[at + 9] = sqrt(track.tt);
    out[at + 10] = sqrt(track.qq);
    for (int index = at; index <= at + 10; index++) {
      out[index] = out[index] * 0 == 0 ? out[index] : 0; // as for a circle around the beam
    }
  }
}
