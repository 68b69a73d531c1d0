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
import org.sagitta.kernels.search.Bias;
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
  private static final float MIN_SCORE = 2;

  /** Within so many cm of the electrode, or past it, a hit may lie on either side. */
  private static final float ELECTRODE = 1;

  /** A segment that ends within so many cm of the last pad has been followed out of its sector. */
  private static final float LAST_PADS = 1.5f;

  /** The next row lies at least about so many cm along a track. */
  private static final float NEXT_ROW = 0.7f;

  private GlobalTracking() {}

  /** Lists an end if it is worth extending. Of two that are joined, the earlier covers the gap. */
  @Kernel
  static void pickEnd(
      int end, Ends ends, Geometry geometry, Conditions conditions, Extensions extensions) {
    int partner = ends.partner(end);
    boolean hasRows =
        !Ends.isInLastRow(end, ends.row(end), conditions)
            && abs(ends.z(end) + NEXT_ROW * ends.tgl(end)) < conditions.driftLength();
    boolean open =
        partner == Ends.NONE
            || (end < partner && !spansDeadZone(end, partner, ends, geometry, conditions));
    extensions.picked()[end] = open && hasRows ? end : Ends.NONE;
    extensions.sizes()[end] = 0;
  }

  /** Extends one of the ends that were picked. */
  @Kernel
  static void extendEnd(
      int item,
      Reach reach,
      Follower follower,
      TrackState track,
      Measurement hit,
      Average average,
      Window window,
      Cells cells,
      Finds finds,
      Bias bias,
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
    start(
        extensions.picked()[item],
        reach,
        follower,
        track,
        window,
        cells,
        resolution,
        ends,
        grid,
        geometry,
        conditions);
    chooseRows(reach, follower, track, cells, resolution, ends, grid, geometry, conditions);
    while (follower.active) {
      follower.advance(track, hit, average, window, cells, resolution, blur, cuts, conditions);
      locate(follower, window, cells, finds, hits, grid, geometry, conditions);
      search(reach, follower, window, cells, finds, hits, grid, cuts, conditions, counters);
      finds.read(hits);
      follower.absorb(track, hit, average, window, finds, bias, cuts);
      note(reach, follower, finds, extensions);
      chooseRows(reach, follower, track, cells, resolution, ends, grid, geometry, conditions);
    }
    finish(reach, follower, extensions);
  }

  private static void start(
      int end,
      Reach reach,
      Follower follower,
      TrackState track,
      Window window,
      Cells cells,
      Resolution resolution,
      Ends ends,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    reach.end = end;
    reach.partner = ends.partner(end);
    reach.side = conditions.isFront(ends.slot(end)) ? 1 : -1;
    track.load(ends.states(), end);
    window.usedPenalty = Window.FREE_HITS_ONLY;
    resolution.load(ends.row(end), geometry);
    follower.start(ends.row(end), track, geometry);
    follower.enter(ends.slot(end), cells, grid);
  }

  /** Returns whether two ends face each other across a sector boundary, with no pads between. */
  private static boolean spansDeadZone(
      int end, int partner, Ends ends, Geometry geometry, Conditions conditions) {
    int next = conditions.beside(ends.slot(end), ends.y(end) > 0 ? 1 : -1);
    return ends.slot(partner) == next
        && abs(ends.y(end)) > geometry.halfWidth(ends.row(end)) - LAST_PADS
        && abs(ends.y(partner)) > geometry.halfWidth(ends.row(partner)) - LAST_PADS;
  }

  /** Near the last pad a miss costs little, and beyond it there is nothing to look up. */
  private static void locate(
      Follower follower,
      Window window,
      Cells cells,
      Finds finds,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    float inside = geometry.halfWidth(follower.row) - abs(window.y);
    follower.expect(window.y, geometry, conditions);
    follower.missCost = inside < EDGE ? Follower.DEAD_ROW : follower.missCost;
    if (inside > -2 * EDGE - abs(window.slopeY * follower.halfStep)) {
      follower.locate(finds, cells, hits, grid);
    } else {
      finds.clear();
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

    boolean atElectrode = window.z * reach.side < ELECTRODE;
    follower.narrow(
        atElectrode ? 0 : Finds.FEW, finds, window, cells, hits, grid, cuts, conditions, counters);
    if (atElectrode && finds.farCount == 0) {
      int near = finds.near;
      boolean hasNear = finds.nearCount > 0;
      follower.enter(conditions.opposite(follower.slot), cells, grid);
      cells.cover(window, 1 / follower.middleX, follower.halfStep);
      follower.locate(finds, cells, hits, grid);
      follower.narrow(0, finds, window, cells, hits, grid, cuts, conditions, counters);
      if (hasNear) {
        finds.near = near;
        finds.nearCount = 1;
      }
      if (finds.farCount == 0 && (hasNear || finds.nearCount == 0)) {
        follower.enter(conditions.opposite(follower.slot), cells, grid);
      } else {
        reach.side = -reach.side;
      }
    }
  }

  private static void note(Reach reach, Follower follower, Finds finds, Extensions extensions) {
    reach.note(finds.nearHit(), extensions);
    if (follower.pairRows > 1) {
      reach.note(finds.farHit(), extensions);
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

  private static void finish(Reach reach, Follower follower, Extensions extensions) {
    int kept = reach.found;
    int history = reach.history;
    for (int step = follower.goodSteps(); step < follower.steps; step++) {
      kept -= history & 1;
      history = history >>> 1;
    }
    extensions.sizes()[reach.end] = follower.bestScore > MIN_SCORE ? kept : 0;
  }
}
