package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.language.Lanes;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Field;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.sector.Segments;

/** Fits a segment towards one of its ends. Far from that end, it takes only some of the hits. */
@KernelCode
final class EndFit {
  /** After each step, one in so many of the hits that are left is skipped. */
  private static final int THINNING = 3;

  /** The same for an end at a wall, which has no partner and only gives the final fit its start. */
  private static final int THINNING_AT_WALL = 2;

  /** The error in cm of a sagitta that is taken from three hits. */
  private static final float SAGITTA_ERROR = 0.2f;

  /**
   * A track that bends less, over the last row's x, does not come back through a wall. Its end
   * there only gives the final fit its start, for which a guess will do.
   */
  private static final float MAX_LEAVING_CURVATURE = 1.4f;

  private EndFit() {}

  /** Writes an end's state and place, and leaves it unlinked. */
  @Kernel
  static void fitEnd(
      int end,
      Fitter fitter,
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
      Resolution resolution,
      Segments segments,
      Hits hits,
      Geometry geometry,
      Blur blur,
      Field field,
      Conditions conditions,
      MergeCuts cuts,
      Ends ends) {
    start(end, fitter, track, segments, hits, geometry, conditions, ends);
    while (fitter.active) {
      fitter.plan(segments.lists(), hits, conditions);
      fitter.fetch(segments.lists(), track, handful, resolution, hits, geometry, conditions);
      step(fitter, track, handful, average, hit, resolution, blur, field, cuts, conditions);
      skip(end, fitter, ends, conditions);
    }
    finish(end, fitter, track, handful, ends);
  }

  /** Returns the hit that lies so many places from an end. */
  static int hitFrom(int end, int places, Segments segments) {
    int segment = end >> 1;
    return segments.hit(segment, (end & 1) == 0 ? places : segments.size(segment) - 1 - places);
  }

  /** Starts at the other end, on the circle through both ends and the middle. */
  private static void guessTrack(
      int end, TrackState track, Segments segments, Hits hits, Conditions conditions) {
    int first = hitFrom(end ^ 1, 0, segments);
    int middle = hitFrom(end, segments.size(end >> 1) / 2, segments);
    int last = hitFrom(end, 0, segments);
    track.x = hits.x(first);
    track.y = hits.y(first);
    track.z = hits.z(first);
    float dx = hits.x(last) - track.x;
    float dy = hits.y(last) - track.y;
    float chord = sqrt(dx * dx + dy * dy);
    track.cosPhi = dx / chord;
    track.sinPhi = dy / chord;

    float ahead = track.ahead(hits.x(middle), hits.y(middle));
    float left = track.leftOf(hits.x(middle), hits.y(middle));
    float behind = chord - ahead;
    float sides = sqrt((ahead * ahead + left * left) * (behind * behind + left * left));
    float curvature = -2 * left / sides;
    float error = 2 * SAGITTA_ERROR / sides;

    // What the sagitta measures is weighed against the spread of q/pT, so no field gives zero.
    float spread2 = Material.Q_PT_SPREAD * Material.Q_PT_SPREAD;
    track.bend = conditions.bend();
    float weight = spread2 / (track.bend * track.bend * spread2 + error * error);
    track.qPt = curvature * track.bend * weight;
    float sinHalfTurn = max(-1f, min(0.5f * track.curvature() * chord, 1f));
    track.turn(sqrt(1 - sinHalfTurn * sinHalfTurn), -sinHalfTurn);
    float sin2 = sinHalfTurn * sinHalfTurn;
    float arc = chord * (1 + sin2 * (1f / 6 + sin2 * 0.15f));
    track.tgl = (hits.z(last) - track.z) / arc;
    Fitter.restart(track, error * error * weight);
  }

  private static void start(
      int end,
      Fitter fitter,
      TrackState track,
      Segments segments,
      Hits hits,
      Geometry geometry,
      Conditions conditions,
      Ends ends) {
    int size = segments.size(end >> 1);
    int first = segments.starts()[end >> 1] + 1;
    boolean outwards = (end & 1) == 1;
    fitter.start(outwards ? first : first + size - 1, outwards ? 1 : -1, size);
    ends.places()[end] = hits.where(hitFrom(end, 0, segments));
    fitter.slot = ends.slot(end);
    if (Ends.isInLastRow(end, ends.row(end), conditions)) {
      guessTrack(end ^ 1, track, segments, hits, conditions);
      track.reverse();
      fitter.active =
          !(abs(track.curvature()) * geometry.x(conditions.rows() - 1) < MAX_LEAVING_CURVATURE);
    }
    if (fitter.active) {
      guessTrack(end, track, segments, hits, conditions);
    }
  }

  @Lanes
  private static void step(
      Fitter fitter,
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
      Resolution resolution,
      Blur blur,
      Field field,
      MergeCuts cuts,
      Conditions conditions) {
    fitter.measure(track, handful, average, hit, resolution, blur, field, cuts, conditions);
    fitter.update(track, handful, hit);
  }

  private static void skip(int end, Fitter fitter, Ends ends, Conditions conditions) {
    int rest = fitter.left - fitter.size;
    boolean atWall = Listing.isAtWall(end, ends.row(end), conditions);
    fitter.pass(fitter.size + (atWall ? rest / THINNING_AT_WALL : rest / THINNING));
  }

  /** Hits that scatter more than their errors say leave the end less certain too. */
  private static void finish(int end, Fitter fitter, TrackState track, Handful handful, Ends ends) {
    if (fitter.size > 0) {
      Helix.toPoint(track, handful.x3, handful.y3);
      track.scaleErrors(max(fitter.chi2 / (2 * fitter.kept - 5), 1f));
    }
    track.save(ends.states(), end);

    ends.links()[end] = Ends.NONE;
  }
}
