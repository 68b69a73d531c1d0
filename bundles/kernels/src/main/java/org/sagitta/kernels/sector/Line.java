package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** Continues the straight line through two hits by as many rows again. */
@KernelCode
final class Line {
  /** A seed that a wider window would save is found by the next wave. */
  private static final float MAX_CHI2 = 7;

  private Line() {}

  /** Returns the free hit that continues the line best, or NONE. It leaves the window there. */
  static int next(
      int first,
      int second,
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
    int row = 2 * hits.row(second) - hits.row(first);
    if (row < 0 || row >= conditions.rows()) {
      return Window.NONE;
    }
    float behind = geometry.x(hits.row(second)) - geometry.x(hits.row(first));
    float ahead = geometry.x(row) - geometry.x(hits.row(second));
    centre(first, second, ahead, window, hits);
    resolution.describe(
        errors, hits.y(second), hits.z(second), window.slopeY, window.slopeZ, blur, conditions);
    open(window, errors, behind, ahead, cuts, conditions);
    cells.surround(row, window.y, window.z, window.reachY, window.reachZ, geometry);
    return window.nearest(cells, hits, grid);
  }

  /** Returns the logarithm of the odds that the hit which was just found is no stranger. */
  static float evidence(int hit, Window window, Hits hits) {
    return window.evidence() - 0.5f * window.chi2(hits.x(hit), hits.y(hit), hits.z(hit));
  }

  private static void centre(int first, int second, float ahead, Window window, Hits hits) {
    float inverseDx = 1 / (hits.x(second) - hits.x(first));
    window.slopeY = (hits.y(second) - hits.y(first)) * inverseDx;
    window.slopeZ = (hits.z(second) - hits.z(first)) * inverseDx;
    window.x = hits.x(second) + ahead;
    window.y = hits.y(second) + window.slopeY * ahead;
    window.z = hits.z(second) + window.slopeZ * ahead;
  }

  /** Allows for the errors of all three hits, and for the unknown curvature. */
  private static void open(
      Window window,
      Measurement errors,
      float behind,
      float ahead,
      SearchCuts cuts,
      Conditions conditions) {
    float lever = ahead / behind;
    float threeHits = 2 * (1 + lever + lever * lever);
    float sec2 = 1 + window.slopeY * window.slopeY;
    float sagitta = 0.5f * Material.Q_PT_SPREAD * conditions.bend() * ahead * (ahead + behind);
    float varianceY = threeHits * errors.varianceY + sagitta * sagitta * sec2 * sec2 * sec2;
    float varianceZ = threeHits * errors.varianceZ;
    window.weigh(varianceY, varianceZ);
    window.open(varianceY, varianceZ, min(cuts.maxChi2(), MAX_CHI2));
  }
}
