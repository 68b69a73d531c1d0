package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.max;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/**
 * Finds the seeds. A free hit is one if it lies on a line with free hits two rows below and above,
 * and with another beyond them.
 */
@KernelCode
final class Automaton {
  /** The rows from a hit to its neighbours. */
  static final int SPAN = 2;

  /** The half-axes of the ellipse in which a line's dy/dx and dz/dx lie. */
  private static final float MAX_SLOPE_Y = 1.7f;

  private static final float MAX_SLOPE_Z = 2.7f;

  /** Hits on a line are worth following only if chance is not likelier, by this logarithm. */
  private static final float MIN_EVIDENCE = 0;

  /** A hit looks for a column and along several lines, so it has the budget of so many searches. */
  private static final int SEARCHES = 4;

  private Automaton() {}

  /** Decides whether one hit of the wave's row, which starts at {@code firstHit}, is a seed. */
  @Kernel
  static void findSeed(
      int item,
      Chain chain,
      Window window,
      Cells cells,
      Measurement errors,
      Resolution resolution,
      int firstHit,
      int row,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters,
      Seeds seeds) {
    int hit = firstHit + item;
    seeds.items()[item] = Window.NONE;
    if (hits.isUsed(hit)) {
      return;
    }
    int slot = hits.slot(hit);
    cells.enter(slot, grid);
    window.budget = SEARCHES * cuts.maxCandidates();
    if (Columns.holdHit(hit, window, cells, hits, grid, geometry)) {
      return;
    }
    resolution.load(row, geometry);
    window.usedPenalty = Window.FREE_HITS_ONLY;
    link(
        hit,
        chain,
        window,
        cells,
        errors,
        resolution,
        hits,
        grid,
        geometry,
        blur,
        cuts,
        conditions);
    if (chain.below != Window.NONE && window.budget >= 0) {
      int rank = cells.rankOf(hit, hits, grid, geometry) - grid.firstHit(slot, row);
      if (rank < Seeds.MAX_PER_ROW) {
        seeds.set(item, slot, rank, chain.inner, chain.outer);
      } else {
        window.budget = -1;
      }
    }
    if (window.budget < 0) {
      counters.count(conditions.event(slot), Counters.CAPPED_SEARCHES);
    }
  }

  /** Tries the line to each free hit below. */
  private static void link(
      int hit,
      Chain chain,
      Window window,
      Cells cells,
      Measurement errors,
      Resolution resolution,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions) {
    chain.start(MIN_EVIDENCE);
    int row = hits.row(hit);
    float down = geometry.x(row) - geometry.x(row - SPAN);
    float y = hits.y(hit);
    float z = hits.z(hit);
    float perReachY = 1 / (MAX_SLOPE_Y * down);
    float perReachZ = 1 / (MAX_SLOPE_Z * down);
    cells.surround(row - SPAN, y, z, MAX_SLOPE_Y * down, MAX_SLOPE_Z * down, geometry);
    int bins = cells.boxBins;
    int last = cells.boxStart + cells.boxSpan;
    for (int at = cells.boxStart; at <= last; at += cells.stride) {
      int from = grid.cells()[at];
      int to = window.afford(from, grid.cells()[at + bins]);
      for (int below = from; below < to; below++) {
        float steepY = (hits.y(below) - y) * perReachY;
        float steepZ = (hits.z(below) - z) * perReachZ;
        if (steepY * steepY + steepZ * steepZ + hits.uses(below) < 1) {
          tryLine(
              below,
              hit,
              chain,
              window,
              cells,
              errors,
              resolution,
              hits,
              grid,
              geometry,
              blur,
              cuts,
              conditions);
        }
      }
    }
  }

  /** Looks for a hit above, and then for a fourth: inwards, and outwards if that is not enough. */
  private static void tryLine(
      int below,
      int hit,
      Chain chain,
      Window window,
      Cells cells,
      Measurement errors,
      Resolution resolution,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions) {
    int above =
        Line.next(
            below,
            hit,
            window,
            cells,
            errors,
            resolution,
            hits,
            grid,
            geometry,
            blur,
            cuts,
            conditions);
    if (above == Window.NONE) {
      return;
    }
    float crowding = max(cells.crowding(hits.x(hit)), 0f);
    float evidence = Line.evidence(above, window, hits) - crowding;
    int inner =
        Line.next(
            hit,
            below,
            window,
            cells,
            errors,
            resolution,
            hits,
            grid,
            geometry,
            blur,
            cuts,
            conditions);
    if (inner != Window.NONE) {
      evidence += Line.evidence(inner, window, hits) - crowding;
    }
    int outer = Window.NONE;
    if (inner == Window.NONE || evidence <= MIN_EVIDENCE) {
      outer =
          Line.next(
              hit,
              above,
              window,
              cells,
              errors,
              resolution,
              hits,
              grid,
              geometry,
              blur,
              cuts,
              conditions);
    }
    if (outer != Window.NONE) {
      evidence += Line.evidence(outer, window, hits) - crowding;
    }
    if (inner != Window.NONE || outer != Window.NONE) {
      chain.consider(
          below,
          inner == Window.NONE ? below : inner,
          outer == Window.NONE ? above : outer,
          evidence,
          hits);
    }
  }
}
