package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Interior;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.TrackState;

/** Flies a fitted track through the inner material to where it comes closest to the beam. */
@KernelCode
final class Approaching {
  /** Where a track's approach starts among its values. */
  static final int FIRST_VALUE = 25;

  /** A grazing track passes at most so many times a layer's thickness. */
  private static final float MAX_SLANT = 5;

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
    int wedge = fits.wedges()[number];
    track.load(fits.states(), number);
    track.turnFrame(geometry.cosAlpha(wedge), -geometry.sinAlpha(wedge));
    track.x -= interior.beamX();
    track.y -= interior.beamY();
    float miss2 = distance(track) * distance(track);
    for (int layer = 0; interior.radius(layer) * interior.radius(layer) > miss2; layer++) {
      cross(track, layer, miss2, interior, conditions);
    }
    // One step of a helix is exact only up to a quarter turn, so a curler goes by eighths.
    for (int step = 0; step < 3 && isBeyondEighthTurn(track); step++) {
      fly(track, 1 / abs(track.curvature()), conditions);
    }
    Material.scatter(track, Helix.toPoint(track, 0, 0), conditions);
    write(track, results.values(), place * Results.SIZE + FIRST_VALUE);
  }

  /** Returns how far to the left of the beam a track will pass. It holds with no field too. */
  private static float distance(TrackState track) {
    float curvature = track.curvature();
    float twice = curvature * radius2(track) - 2 * track.leftOf(0, 0);
    return twice / (1 + sqrt(max(1 + curvature * twice, 0f)));
  }

  private static float radius2(TrackState track) {
    return track.x * track.x + track.y * track.y;
  }

  private static boolean isBeyondEighthTurn(TrackState track) {
    float curvature = track.curvature();
    return 1 - curvature * track.leftOf(0, 0) < abs(curvature * track.ahead(0, 0));
  }

  /** Goes by chords, which places a layer to a few cm. Nothing needs more. */
  private static void cross(
      TrackState track, int layer, float miss2, Interior interior, Conditions conditions) {
    float radius = interior.radius(layer);
    float gap = sqrt(max(radius2(track) - miss2, 0f)) - sqrt(radius * radius - miss2);
    fly(track, max(gap, 0f), conditions);
    float ahead = track.ahead(0, 0);
    float slant = min(sqrt(radius2(track)) / abs(ahead), MAX_SLANT);
    float mass = slant * interior.mass(layer);
    Material.scatterIn(track, 0, slant * interior.scattering(layer), mass);
    Material.slowIn(track, ahead < 0 ? -mass : mass);
  }

  /** Flies towards the beam, to the point that is nearest to one so far along the tangent. */
  private static void fly(TrackState track, float length, Conditions conditions) {
    float ahead = track.ahead(0, 0) < 0 ? -length : length;
    float x = track.x + ahead * track.cosPhi;
    float y = track.y + ahead * track.sinPhi;
    Material.scatter(track, Helix.toPoint(track, x, y), conditions);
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
