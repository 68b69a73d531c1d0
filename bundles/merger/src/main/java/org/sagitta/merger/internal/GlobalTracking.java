package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Frames;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Follower;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/**
 * Follows a track beyond its segment's end, through dead zones, into neighbouring sectors and
 * across the central electrode. It picks up the free hits there, which were too few for a segment.
 */
@KernelCode
final class GlobalTracking {
  /** Within so many cm of a row's last pad, a missing hit means little. */
  private static final float EDGE = 0.3f;

  /** An extension must earn this score, so a stranger or two are not taken for it. */
  private static final float MIN_SCORE = 3;

  /** Within so many cm of the electrode, or past it, a hit may lie on either side. */
  private static final float ELECTRODE = 1;

  /** A segment that ends within so many cm of the last pad has been followed out of its sector. */
  private static final float LAST_PADS = 1.5f;

  private GlobalTracking() {}

  /** Extends one end. Of two that are joined, the earlier covers the gap between them. */
  @Kernel
  static void extendEnd(
      int end,
      Reach reach,
      Follower follower,
      TrackState track,
      Measurement hit,
      Window window,
      Resolution resolution,
      Ends ends,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters,
      Extensions extensions) {
    start(end, reach, follower, track, ends, geometry, conditions);
    chooseRow(reach, follower, track, resolution, ends, geometry, conditions);
    while (follower.active) {
      follower.advance(track, hit, window, resolution, blur, cuts, conditions);
      locate(follower, window, hits, grid, geometry, conditions);
      pickHit(
          end,
          reach,
          follower,
          hit,
          window,
          hits,
          grid,
          geometry,
          cuts,
          conditions,
          counters,
          extensions);
      follower.absorb(track, hit, window, cuts);
      chooseRow(reach, follower, track, resolution, ends, geometry, conditions);
    }
    finish(end, reach, follower, extensions);
  }

  private static void start(
      int end,
      Reach reach,
      Follower follower,
      TrackState track,
      Ends ends,
      Geometry geometry,
      Conditions conditions) {
    track.load(ends.states(), end);
    follower.start(ends.slot(end), ends.row(end), track, geometry);
    reach.side = conditions.isFront(follower.slot) ? 1 : -1;
    reach.partner = ends.partner(end);
    follower.active =
        reach.partner == Ends.NONE
            || (end < reach.partner
                && !spansDeadZone(end, reach.partner, ends, geometry, conditions));
  }

  /** Returns whether two ends face each other across a sector boundary, with no pads between. */
  private static boolean spansDeadZone(
      int end, int partner, Ends ends, Geometry geometry, Conditions conditions) {
    int next = conditions.beside(ends.slot(end), ends.y(end) > 0 ? 1 : -1);
    return ends.slot(partner) == next
        && abs(ends.y(end)) > geometry.halfWidth(ends.row(end)) - LAST_PADS
        && abs(ends.y(partner)) > geometry.halfWidth(ends.row(partner)) - LAST_PADS;
  }

  /** Beyond the pads there is nothing to look up, and an empty window spares the cache misses. */
  private static void locate(
      Follower follower,
      Window window,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    float inside = geometry.halfWidth(follower.row) - abs(window.y);
    follower.expect(window, geometry, conditions);
    follower.missCost = inside < EDGE ? Follower.DEAD_ROW : follower.missCost;
    window.close();
    if (inside > -2 * EDGE) {
      window.locate(follower.slot, follower.row, hits, grid, geometry);
    }
  }

  private static void pickHit(
      int end,
      Reach reach,
      Follower follower,
      Measurement hit,
      Window window,
      Hits hits,
      Grid grid,
      Geometry geometry,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters,
      Extensions extensions) {
    window.budget = cuts.maxCandidates();
    int found = window.nearest(Window.FREE_HITS_ONLY, hits, grid, cuts);
    if (window.z * reach.side < ELECTRODE && found == Window.NONE) {
      int across = conditions.opposite(follower.slot);
      window.locate(across, follower.row, hits, grid, geometry);
      found = window.nearest(Window.FREE_HITS_ONLY, hits, grid, cuts);
      if (found != Window.NONE) {
        follower.slot = across;
        reach.side = -reach.side;
      }
    }
    if (window.budget < 0) {
      counters.count(conditions.event(follower.slot), Counters.CAPPED_SEARCHES);
    }
    follower.take(found, hit, hits);
    extensions.hits()[place(end, Extensions.MAX_HITS, reach.found)] = found;
    reach.found += ~found >>> 31;
    reach.history = reach.history << 1 | ~found >>> 31;
  }

  private static void chooseRow(
      Reach reach,
      Follower follower,
      TrackState track,
      Resolution resolution,
      Ends ends,
      Geometry geometry,
      Conditions conditions) {
    int row = follower.row;
    if (abs(track.y) > track.x * conditions.tanHalfSector()) {
      int slot = conditions.beside(follower.slot, track.y > 0 ? 1 : -1);
      Frames.change(track, follower.slot, slot, geometry, conditions);
      follower.slot = slot;
      row = rowBehind(track, row, geometry, conditions);
    }
    row += track.cosPhi > 0 ? 1 : -1;
    follower.active =
        follower.active
            && row >= 0
            && row < conditions.rows()
            && follower.steps < conditions.rows()
            && reach.found < Extensions.MAX_HITS
            && abs(track.z) < conditions.driftLength() + ELECTRODE
            && Follower.crossesRow(track)
            && follower.ended == 0
            && !meetsPartner(reach.partner, follower.slot, row, track, ends, conditions);
    if (follower.active) {
      follower.aim(row, resolution, geometry);
    }
  }

  /**
   * Returns the row that a track has last passed, searching from a row nearby. It may not exist.
   */
  private static int rowBehind(
      TrackState track, int nearby, Geometry geometry, Conditions conditions) {
    int below = nearby;
    while (below >= 0 && geometry.x(below) > track.x) {
      below--;
    }
    while (below + 1 < conditions.rows() && geometry.x(below + 1) <= track.x) {
      below++;
    }
    return track.cosPhi > 0 ? below : below + 1;
  }

  /** Returns whether a row is that of the partner's first hit, or lies beyond it. */
  private static boolean meetsPartner(
      int partner, int slot, int row, TrackState track, Ends ends, Conditions conditions) {
    if (partner == Ends.NONE || conditions.wedge(ends.slot(partner)) != conditions.wedge(slot)) {
      return false;
    }
    boolean outwards = track.cosPhi > 0;
    boolean reached = outwards ? row >= ends.row(partner) : row <= ends.row(partner);
    return reached && outwards == ((partner & 1) == 0);
  }

  private static void finish(int end, Reach reach, Follower follower, Extensions extensions) {
    int kept = reach.found;
    int history = reach.history;
    for (int step = follower.goodSteps(); step < follower.steps; step++) {
      kept -= history & 1;
      history = history >>> 1;
    }
    extensions.sizes()[end] = follower.bestScore > MIN_SCORE ? kept : 0;
  }
}
