package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Interior;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.TrackState;

/**
 * Flies a track where it leaves no clusters, to the points of its helix that are nearest to the
 * beam and furthest from it. The track is in the global frame, moved so that the beam is its axis.
 */
@KernelCode
final class Coasting {
  /** A grazing track passes at most so many times a layer's thickness. */
  private static final float MAX_SLANT = 5;

  private Coasting() {}

  /** Moves a track from the frame of a wedge to that of the beam. */
  static void toBeamFrame(TrackState track, int wedge, Geometry geometry, Interior interior) {
    track.turnFrame(geometry.cosAlpha(wedge), -geometry.sinAlpha(wedge));
    track.x -= interior.beamX();
    track.y -= interior.beamY();
  }

  /** Returns how far to the left of the beam a track will pass. It holds with no field too. */
  static float miss(TrackState track) {
    float curvature = track.curvature();
    float twice = curvature * radius2(track) - 2 * track.leftOf(0, 0);
    return twice / (1 + sqrt(max(1 + curvature * twice, 0f)));
  }

  /**
   * Flies to the nearest approach, ahead or behind, through the inner material. Unless the track is
   * known to fly the way that the particle did, its energy loss is an error and no correction.
   */
  static void toPerigee(TrackState track, boolean timed, Interior interior, Conditions conditions) {
    float miss2 = miss(track) * miss(track);
    for (int layer = 0; interior.radius(layer) * interior.radius(layer) > miss2; layer++) {
      float radius = interior.radius(layer);
      // Going by chords places a layer to a few cm. Nothing needs more.
      float gap = max(sqrt(max(radius2(track) - miss2, 0f)) - sqrt(radius * radius - miss2), 0f);
      fly(track, track.ahead(0, 0) < 0 ? -gap : gap, conditions);
      cross(track, layer, timed, interior);
    }
    toNearest(track, 0, 0, conditions);
  }

  /** Flies to the point that is furthest from the beam, which is nearest to the beam's image. */
  static void toApex(TrackState track, Conditions conditions) {
    toNearest(track, 2 * track.centreX(), 2 * track.centreY(), conditions);
  }

  private static void cross(TrackState track, int layer, boolean timed, Interior interior) {
    float ahead = track.ahead(0, 0);
    float slant = min(sqrt(radius2(track)) / abs(ahead), MAX_SLANT);
    float mass = slant * interior.mass(layer);
    Material.scatterIn(track, 0, slant * interior.scattering(layer), mass);
    float change = Material.slowing(track, ahead < 0 ? -mass : mass);
    track.qPt += timed ? change : 0;
    track.qq += timed ? 0 : change * change;
  }

  /** One step of a helix is exact only up to a quarter turn, so a curler goes by eighths. */
  private static void toNearest(TrackState track, float x, float y, Conditions conditions) {
    float curvature = track.curvature();
    for (int step = 0;
        step < 3 && 1 - curvature * track.leftOf(x, y) < abs(curvature * track.ahead(x, y));
        step++) {
      fly(track, (track.ahead(x, y) < 0 ? -1 : 1) / abs(curvature), conditions);
    }
    Material.scatter(track, Helix.toPoint(track, x, y), conditions);
  }

  /** Flies to the point that is nearest to one so far along the tangent. */
  private static void fly(TrackState track, float ahead, Conditions conditions) {
    float x = track.x + ahead * track.cosPhi;
    float y = track.y + ahead * track.sinPhi;
    Material.scatter(track, Helix.toPoint(track, x, y), conditions);
  }

  private static float radius2(TrackState track) {
    return track.x * track.x + track.y * track.y;
  }
}
