package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Interior;
import org.sagitta.kernels.model.Likelihood;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Counters;

/**
 * Joins a looper's legs. Where it runs along the pad rows or inside the inner wall it leaves no
 * clusters, and each such gap has a point that is furthest from the beam, or nearest. Loose ends
 * fly on to that point, and two that arrive there together are one particle's.
 */
@KernelCode
final class Turning {
  /** A helix that reaches beyond so many times the last row's x does not come back. */
  private static final float OUTER_WALL = 1.08f;

  /** Ends whose tgl or z (cm) is less certain at the turn find strangers sooner than their own. */
  private static final float MAX_TGL_REACH = 0.25f;

  private static final float MAX_Z_REACH = 20;

  /** The largest cost of a pair, with that of the crowd around it. */
  private static final float MAX_COST = 7;

  /**
   * Two particles that are born back to back look like one that passes within so many cm of the
   * beam.
   */
  private static final float BEAM_REACH = 20;

  /** What that adds to the cost. */
  private static final float BIRTH_COST = 12;

  /** What each unit of the crowd's logarithm adds to it. */
  private static final float PER_CROWDING = 1.3f;

  /** The crowd around a pair that stands alone. */
  private static final float FEW = 0.2f;

  /** An end whose q/pT has a larger variance, over its square, cannot foretell its turn. */
  private static final float MAX_MOMENTUM_VARIANCE = 0.1f;

  /** Two centres lie within this multiple of the variance of one, and so many cm² more. */
  private static final float CENTRE_CHI2 = 10;

  private static final float CENTRE_SLACK = 25;

  private Turning() {}

  /** Flies a loose end to its turn, and gives it a key. Its shelf goes by its helix's centre. */
  @Kernel
  static void flyToTurn(
      int end,
      TrackState track,
      Ends ends,
      Geometry geometry,
      Interior interior,
      Conditions conditions,
      Turns turns,
      Directory directory) {
    directory.keys()[end] = Directory.CLOSED;
    directory.ends()[end] = end;
    turns.loose()[end] = ends.partner(end) == Ends.NONE ? 1 : 0;
    float wall = OUTER_WALL * geometry.x(conditions.rows() - 1);
    if (turns.loose()[end] == 0 || !(abs(ends.qPt(end) * conditions.bend()) * wall > 1)) {
      return;
    }
    track.load(ends.states(), end);
    if (track.qq > MAX_MOMENTUM_VARIANCE * track.qPt * track.qPt) {
      return;
    }
    Coasting.toBeamFrame(track, conditions.wedge(ends.slot(end)), geometry, interior);
    if (abs(Coasting.miss(track) + 2 / track.curvature()) > wall) {
      return;
    }
    if (track.ahead(0, 0) > 0) {
      Coasting.toPerigee(track, false, interior, conditions);
    } else {
      Coasting.toApex(track, conditions);
    }
    if (abs(track.z) < conditions.driftLength()) {
      track.save(turns.states(), end);
      int slot =
          conditions.event(ends.slot(end)) * 2 * conditions.wedges() + sector(track, conditions);
      directory.keys()[end] = Directory.key(Directory.shelf(slot, track.z, conditions), track.tgl);
    }
  }

  /** Cuts the circle into as many parts as a side has sectors, and returns that of the centre. */
  private static int sector(TrackState track, Conditions conditions) {
    float x = track.centreX();
    float y = track.centreY();
    float quarters = 1 - x / (abs(x) + abs(y)); // rises with the angle, from 0 to 2
    float turn = 0.25f * (y < 0 ? 4 - quarters : quarters);
    return toIndex(turn * conditions.wedges(), conditions.wedges() - 1);
  }

  /** Lists the centre of an end's helix, which is the first thing that a search looks at. */
  @Kernel
  static void listTurn(int place, TrackState track, Turns turns, Directory directory) {
    if (directory.keys()[place] != Directory.CLOSED) {
      track.load(turns.states(), directory.ends()[place]);
      directory.setPoint(place, track.centreX(), track.centreY(), track.z, track.qPt, track.qq);
    }
  }

  /** Finds the best partner for the end at one place of the directory. */
  @Kernel
  static void proposeTurn(
      int place,
      Quest quest,
      TrackState track,
      TrackState from,
      TrackState to,
      Directory directory,
      Ends ends,
      Turns turns,
      SearchCuts search,
      MergeCuts cuts,
      Conditions conditions,
      Counters counters,
      Proposals proposals) {
    int end = directory.ends()[place];
    proposals.withdraw(end);
    if (directory.keys()[place] == Directory.CLOSED) {
      return;
    }
    track.load(turns.states(), end);
    quest.start(end, track, search);
    quest.tglReach = min(3 * sqrt(2 * track.tt) + 0.01f, MAX_TGL_REACH);
    // An error of the centre swings the turn about the beam, along the track and so in z.
    float radius2 = track.x * track.x + track.y * track.y;
    float lever2 =
        radius2 / (track.centreX() * track.centreX() + track.centreY() * track.centreY());
    float varianceZ = track.zz + lever2 * track.tgl * track.tgl * centreVariance(track);
    float zReach = min(3 * sqrt(2 * varianceZ) + 1, MAX_Z_REACH);
    int event = conditions.event(ends.slot(end));
    int home = event * 2 * conditions.wedges() + sector(track, conditions);
    int shelves = 0;
    for (int step = -1; step <= 1; step++) {
      int slot = conditions.beside(home, step);
      int last = Directory.shelf(slot, track.z + zReach, conditions);
      for (int shelf = Directory.shelf(slot, track.z - zReach, conditions);
          shelf <= last;
          shelf++) {
        searchShelf(
            shelf, zReach, quest, track, from, to, directory, ends, turns, cuts, conditions);
        shelves++;
      }
    }
    float crowd =
        max(4 * search.maxCandidates() - quest.budget - 1, FEW) / (shelves * quest.tglReach);
    float offBeam = radius2 / (BEAM_REACH * BEAM_REACH);
    quest.cost += PER_CROWDING * Likelihood.roughLog(crowd) + BIRTH_COST / (1 + offBeam * offBeam);
    quest.partner = quest.cost < MAX_COST ? quest.partner : Ends.NONE;
    quest.finish(event, counters, proposals);
  }

  private static float centreVariance(TrackState track) {
    float radius2 = 1 / (track.curvature() * track.curvature());
    return track.vv + radius2 * (track.ff + track.qq / (track.qPt * track.qPt));
  }

  private static void searchShelf(
      int shelf,
      float zReach,
      Quest quest,
      TrackState track,
      TrackState from,
      TrackState to,
      Directory directory,
      Ends ends,
      Turns turns,
      MergeCuts cuts,
      Conditions conditions) {
    float perReach2 = 1 / (CENTRE_CHI2 * centreVariance(track) + CENTRE_SLACK);
    float perZ = 1 / zReach;
    float perQPt = 1 / quest.qPtReach;
    float x = track.centreX();
    float y = track.centreY();
    int lastKey = Directory.key(shelf, -track.tgl + quest.tglReach);
    for (int place = directory.first(shelf, -track.tgl - quest.tglReach);
        directory.holds(place, shelf, lastKey) && quest.afford();
        place++) {
      int other = directory.ends()[place];
      float dx = directory.x(place) - x;
      float dy = directory.y(place) - y;
      float dz = (directory.z(place) - track.z) * perZ;
      float dq = (directory.qPt(place) + track.qPt) * perQPt;
      if ((dx * dx + dy * dy) * perReach2 + dz * dz + dq * dq < 1 && quest.mayTake(other, ends)) {
        from.load(turns.states(), quest.end);
        to.load(turns.states(), other);
        quest.consider(other, Junction.cost(from, to, cuts.mergeChi2(), conditions));
      }
    }
  }
}
