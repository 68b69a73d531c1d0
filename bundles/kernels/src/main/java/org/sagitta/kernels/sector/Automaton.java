package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/**
 * The cellular automaton. A free hit links to the pair of free hits, two rows below and above, that
 * is straightest. A link that its other end returns makes a seed.
 */
@KernelCode
final class Automaton {
  /** The rows from a hit to its neighbours. */
  static final int SPAN = 2;

  /** The half-axes of the ellipse in which a link's dy/dx and dz/dx lie. */
  private static final float MAX_SLOPE_Y = 1.7f;

  private static final float MAX_SLOPE_Z = 2.7f;

  /** Three hits on a line are worth a look only if chance is not far likelier. */
  private static final float MIN_EVIDENCE = -1.5f;

  /** A seed that a wider window would save is found by the next wave. */
  private static final float MAX_CHI2 = 7;

  /**
   * A column has so many free hits within an ellipse of these half-axes in cm, around one of them.
   */
  private static final int COLUMN_HITS = 3;

  private static final float COLUMN_Y = 1f;
  private static final float COLUMN_Z = 8f;

  /** In a dense event the ellipse shrinks to so many bins of the grid, or chance would fill it. */
  private static final float COLUMN_BINS = 4.5f;

  /** Each hit of the strip beside the ellipse tells of so many in it that are there by chance. */
  private static final float COLUMN_CHANCE = 0.25f;

  /**
   * A hit looks for a column and makes up to three links, so it has the budget of so many searches.
   */
  private static final int SEARCHES = 4;

  private static final float CW = 1; private static final float FLOOR = 0; private static final float ENOUGH = 0; private Automaton() {}

  /** Decides whether one hit of the wave's row, which starts at {@code firstHit}, is a seed. */
  @Kernel
  static void findSeed(
      int item,
      Triplet triplet,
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
    if (standsInColumn(hit, row, window, cells, hits, grid, geometry)) {
      return;
    }
    resolution.load(row, geometry);
    window.usedPenalty = Window.FREE_HITS_ONLY;

    link(
        hit,
        triplet,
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
    int inner = triplet.inner;
    int outer = triplet.outer;
    if (inner != Window.NONE) {
      float crowding = CW * max(cells.crowding(hits.x(hit)), FLOOR);
      float evidence = triplet.evidence - crowding;
      int beyond = row < 2 * SPAN ? Window.NONE : continuation(hit, inner, row - 2 * SPAN, window, cells, errors, resolution, hits, grid, geometry, blur, cuts, conditions);
      boolean confirmed = false;
      if (beyond != Window.NONE) {
        evidence += evidence(beyond, window, hits) - crowding;
        inner = beyond;
        confirmed = true;
      }
      if (!confirmed || evidence < ENOUGH) {
        beyond = row + 2 * SPAN >= conditions.rows() ? Window.NONE : continuation(hit, outer, row + 2 * SPAN, window, cells, errors, resolution, hits, grid, geometry, blur, cuts, conditions);
        if (beyond != Window.NONE) {
          evidence += evidence(beyond, window, hits) - crowding;
          outer = beyond;
          confirmed = true;
        }
      }
      inner = confirmed && evidence >= ENOUGH ? inner : Window.NONE;
    }
    if (inner != Window.NONE && window.budget >= 0) {
      int rank = cells.rankOf(hit, hits, grid, geometry) - grid.firstHit(slot, row);
      if (rank < Seeds.MAX_PER_ROW) {
        seeds.set(item, slot, rank, inner, outer);
      } else {
        window.budget = -1;
      }
    }
    if (window.budget < 0) {
      counters.count(conditions.event(slot), Counters.CAPPED_SEARCHES);
    }
  }

  /**
   * Hot pads and tight loopers leave columns of hits along z, which cost many links and give no
   * tracks. A track that crosses one is seeded in another row.
   */
  private static boolean standsInColumn(
      int hit, int row, Window window, Cells cells, Hits hits, Grid grid, Geometry geometry) {
    float reach = min(COLUMN_Z, COLUMN_BINS / cells.binScale);
    cells.surround(row, hits.y(hit), hits.z(hit), 0, reach, geometry);
    int from = grid.cells()[cells.boxStart];
    int to = window.afford(from, grid.cells()[cells.boxStart + cells.boxBins]);
    float perZ = 1 / reach;
    float perY = perZ * (COLUMN_Z / COLUMN_Y);
    int near = 0;
    for (int other = from; other < to; other++) {
      float dy = (hits.y(other) - hits.y(hit)) * perY;
      float dz = (hits.z(other) - hits.z(hit)) * perZ;
      near += bits(dy * dy + dz * dz + hits.uses(other) - 1) >>> 31;
    }
    return near > COLUMN_HITS - 1 + COLUMN_CHANCE * (to - from - near);
  }

  private static void link(
      int hit,
      Triplet triplet,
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
    triplet.inner = Window.NONE;
    triplet.outer = Window.NONE;
    triplet.evidence = MIN_EVIDENCE;
    int row = hits.row(hit);
    if (row < SPAN || row + SPAN >= conditions.rows()) {
      return;
    }
    int below = row - SPAN;
    float down = geometry.x(row) - geometry.x(below);
    
    float y = hits.y(hit);
    float z = hits.z(hit);
    float perReachY = 1 / (MAX_SLOPE_Y * down);
    float perReachZ = 1 / (MAX_SLOPE_Z * down);
    cells.surround(below, y, z, MAX_SLOPE_Y * down, MAX_SLOPE_Z * down, geometry);
    int bins = cells.boxBins;
    int last = cells.boxStart + cells.boxSpan;
    for (int at = cells.boxStart; at <= last; at += cells.stride) {
      int from = grid.cells()[at];
      int to = window.afford(from, grid.cells()[at + bins]);
      for (int inner = from; inner < to; inner++) {
        float steepY = (hits.y(inner) - y) * perReachY;
        float steepZ = (hits.z(inner) - z) * perReachZ;
        if (steepY * steepY + steepZ * steepZ + hits.uses(inner) >= 1) {
          continue;
        }
        int outer = continuation(inner, hit, row + SPAN, window, cells, errors, resolution, hits, grid, geometry, blur, cuts, conditions);
        if (outer != Window.NONE) {
          triplet.consider(inner, outer, evidence(outer, window, hits), hits);
        }
      }
    }
  }

  /** Returns the free hit of a row that best continues the line through two hits, or NONE. */
  private static int continuation(int first, int second, int row, Window window, Cells cells, Measurement errors, Resolution resolution, Hits hits, Grid grid, Geometry geometry, Blur blur, SearchCuts cuts, Conditions conditions) {
    float behind = geometry.x(hits.row(second)) - geometry.x(hits.row(first));
    float ahead = geometry.x(row) - geometry.x(hits.row(second));
    extrapolate(first, second, ahead, window, hits);
    resolution.describe(errors, hits.y(second), hits.z(second), window.slopeY, window.slopeZ, blur, conditions);
    open(window, errors, behind, ahead, cuts, conditions);
    cells.surround(row, window.y, window.z, window.reachY, window.reachZ, geometry);
    return window.nearest(cells, hits, grid);
  }

  private static float evidence(int hit, Window window, Hits hits) {
    return window.evidence() - 0.5f * window.chi2(hits.x(hit), hits.y(hit), hits.z(hit));
  }

  /** Centres the window on the line through two hits. */
  private static void extrapolate(int inner, int hit, float up, Window window, Hits hits) {
    float inverseDx = 1 / (hits.x(hit) - hits.x(inner));
    window.slopeY = (hits.y(hit) - hits.y(inner)) * inverseDx;
    window.slopeZ = (hits.z(hit) - hits.z(inner)) * inverseDx;
    window.x = hits.x(hit) + up;
    window.y = hits.y(hit) + window.slopeY * up;
    window.z = hits.z(hit) + window.slopeZ * up;
  }

  /** Allows for the errors of all three hits, and for the unknown curvature. */
  private static void open(
      Window window,
      Measurement errors,
      float down,
      float up,
      SearchCuts cuts,
      Conditions conditions) {
    float lever = up / down;
    float threeHits = 2 * (1 + lever + lever * lever);
    float sec2 = 1 + window.slopeY * window.slopeY;
    float sagitta = 0.5f * Material.Q_PT_SPREAD * conditions.bend() * up * (up + down);
    float varianceY = threeHits * errors.varianceY + sagitta * sagitta * sec2 * sec2 * sec2;
    float varianceZ = threeHits * errors.varianceZ;
    window.weigh(varianceY, varianceZ);
    window.open(varianceY, varianceZ, min(cuts.maxChi2(), MAX_CHI2));
  }
}
