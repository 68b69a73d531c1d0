package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Frames;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Finds;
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
  private static final float MIN_SCORE = 4;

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
      Average average,
      Window window,
      Cells cells,
      Finds finds,  Resolution resolution, Ends ends,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters,
      Extensions extensions) {
    start(end, reach, follower, track, cells, ends, grid, geometry, conditions);
    chooseRows(reach, follower, track, cells, resolution, ends, grid, geometry, conditions);
     while (follower.active) {
      follower.advance(track, hit, average, window, cells, resolution, blur, cuts, conditions);
      locate(follower, window, cells, hits, grid, geometry, conditions);
      search(reach, follower, window, cells, finds, hits, grid, cuts, conditions, counters);
      note(end, reach, follower, finds, hits, extensions);
      follower.absorb(track, hit, average, window, finds, cuts);
      chooseRows(reach, follower, track, cells, resolution, ends, grid, geometry, conditions);
    }
    finish(end, reach, follower, extensions);
  }

  private static void start(
      int end,
      Reach reach,
      Follower follower,
      TrackState track,
      Cells cells,
      Ends ends,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    reach.partner = ends.partner(end);
    boolean loose = reach.partner == Ends.NONE;
    if (loose
        || (end < reach.partner
            && !spansDeadZone(end, reach.partner, ends, geometry, conditions))) {
      track.load(ends.states(), end);
      follower.start(ends.row(end), track, geometry);
      follower.enter(ends.slot(end), cells, grid);
      reach.side = conditions.isFront(follower.slot) ? 1 : -1;
    }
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
      Cells cells,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    float inside = geometry.halfWidth(follower.row) - abs(window.y);
    follower.expect(window, geometry, conditions);
    follower.missCost = inside < EDGE ? Follower.DEAD_ROW : follower.missCost;
    cells.close();
    if (inside > -2 * EDGE - abs(window.slopeY * follower.halfStep)) {
      cells.locate(follower.row, follower.farRow, hits, grid);
    }
  }

  /** At the central electrode, rows with no hit on this side are searched on the other. */
  private static void search(
      Reach reach,
      Follower follower,
      Window window,
      Cells cells,
      Finds finds,
      Hits hits,
      Grid grid,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters) {
    
    finds.search( Window.FREE_HITS_ONLY, window, cells, hits, grid, cuts);
    if (window.budget < 0) {
      counters.count(conditions.event(follower.slot), Counters.CAPPED_SEARCHES);
    }
    if (window.z * reach.side < ELECTRODE && finds.far == Window.NONE) {
      int near = finds.near;
      follower.enter(conditions.opposite(follower.slot), cells, grid);
      cells.cover(window, 1 / follower.middleX, follower.halfStep);
      cells.locate(follower.row, follower.farRow, hits, grid);
      finds.search( Window.FREE_HITS_ONLY, window, cells, hits, grid, cuts);
      finds.near = near == Window.NONE ? finds.near : near;
      if (finds.far == Window.NONE && finds.near == near) {
        follower.enter(conditions.opposite(follower.slot), cells, grid);
      } else {
        reach.side = -reach.side;
      }
    }
  }

  private static void note(
      int end, Reach reach, Follower follower, Finds finds, Hits hits, Extensions extensions) {
    finds.read(hits);
    reach.note(end, finds.near, extensions);
    if (follower.farRow != follower.row) {
      reach.note(end, finds.far, extensions);
    }
  }

  private static void chooseRows(
      Reach reach,
      Follower follower,
      TrackState track,
      Cells cells,
      Resolution resolution,
      Ends ends,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    if (!follower.active) {
      return;
    }
    int row = follower.farRow;
    if (abs(track.y) > track.x * conditions.tanHalfSector()) {
      int slot = conditions.beside(follower.slot, track.y > 0 ? 1 : -1);
      Frames.change(track, follower.slot, slot, geometry, conditions);
      follower.enter(slot, cells, grid);
      row = rowBehind(track, row, geometry, conditions);
    }
    int way = track.cosPhi > 0 ? 1 : -1;
    row += way;
    follower.active =
        follower.ended == 0
            && follower.steps < conditions.rows()
            && reach.found < Extensions.MAX_HITS - 1
            && abs(track.z) < conditions.driftLength() + ELECTRODE
            && Follower.crossesRow(track)
            && isOpen(row, reach.partner, follower.slot, track, ends, conditions);
    if (follower.active) {
      boolean two = isOpen(row + way, reach.partner, follower.slot, track, ends, conditions);
      int far = two ? row + way : row;
 follower.plan(row, far, resolution, geometry);
 follower.aim(row, far, geometry);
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

  /** Returns whether a row exists, and lies before that of the partner's first hit. */
  private static boolean isOpen(
      int row, int partner, int slot, TrackState track, Ends ends, Conditions conditions) {
    if (row < 0 || row >= conditions.rows()) {
      return false;
    }
    if (partner == Ends.NONE || conditions.wedge(ends.slot(partner)) != conditions.wedge(slot)) {
      return true;
    }
    boolean outwards = track.cosPhi > 0;
    boolean reached = outwards ? row >= ends.row(partner) : row <= ends.row(partner);
    return !reached || outwards != ((partner & 1) == 0);
  }

  private static void finish(int end, Reach reach, Follower follower,  Extensions extensions) { int kept = reach.found;
    int history = reach.history;
    for (int step = follower.goodSteps(); step < follower.steps; step++) {
      kept -= history & 1;
      history = history >>> 1;
    }
    extensions.sizes()[end] = follower.bestScore > MIN_SCORE ? kept : 0;
  }
}
