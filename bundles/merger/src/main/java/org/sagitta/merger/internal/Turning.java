package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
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
  private static final float MAX_TGL_REACH = 0.4f;

  private static final float MAX_Z_REACH = 40;

  /** The largest cost of a pair, with that of the crowd around it. */
  private static final float MAX_COST = 9;

  /**
   * Two particles that are born back to back look like one that passes within so many cm of the
   * beam.
   */
  private static final float BEAM_REACH = 15;

  /** What that adds to the cost. */
  private static final float BIRTH_COST = 8;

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
    float x = track.x - track.sinPhi / track.curvature();
    float y = track.y + track.cosPhi / track.curvature();
    float quarters = 1 - x / (abs(x) + abs(y)); // rises with the angle, from 0 to 2
    float turn = 0.25f * (y < 0 ? 4 - quarters : quarters);
    return toIndex(turn * conditions.wedges(), conditions.wedges() - 1);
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
    proposals.partners()[end] = Ends.NONE;
    proposals.bids()[end] = 0;
    if (directory.keys()[place] == Directory.CLOSED) {
      return;
    }
    track.load(turns.states(), end);
    quest.start(end, track, search);
    quest.tglReach = min(3 * sqrt(2 * track.tt) + 0.01f, MAX_TGL_REACH);
    float zReach = min(3 * sqrt(2 * track.zz) + 1, MAX_Z_REACH);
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
    float crowd = (4 * search.maxCandidates() - quest.budget) / (shelves * quest.tglReach);
    boolean atBeam = track.x * track.x + track.y * track.y < BEAM_REACH * BEAM_REACH;
    quest.cost += 2 * Likelihood.roughLog(crowd) + (atBeam ? BIRTH_COST : 0);

    quest.partner = quest.cost < MAX_COST ? quest.partner : Ends.NONE;
    quest.finish(event, counters, proposals);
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
    int lastKey = Directory.key(shelf, -track.tgl + quest.tglReach);
    for (int place = directory.first(shelf, -track.tgl - quest.tglReach);
        directory.holds(place, shelf, lastKey) && quest.afford();
        place++) {
      int other = directory.ends()[place];
      float left = track.leftOf(directory.x(place), directory.y(place));
      if (abs(directory.z(place) - track.z) < zReach
          && abs(directory.qPt(place) + track.qPt) < quest.qPtReach
          && left * left < 20 * track.vv + 4
          && quest.mayTake(other, ends)) {
        from.load(turns.states(), quest.end);
        to.load(turns.states(), other);
        quest.consider(other, Junction.cost(from, to, cuts.mergeChi2(), conditions));
      }
    }
  }
}
