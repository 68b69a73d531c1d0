package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/**
 * Hot pads and tight loopers leave columns of hits along z, which cost many searches and give no
 * tracks. A track that crosses one is seeded in another row.
 */
@KernelCode
final class Columns {
  /** A column has more than so many other free hits in an ellipse around each of its own. */
  private static final float NEIGHBOURS = 1;

  /** The half-axes of that ellipse in cm. */
  private static final float REACH_Y = 1;

  private static final float REACH_Z = 8;

  /** In a dense event it shrinks to so many bins of the grid, or chance would fill it. */
  private static final float MAX_BINS = 6.5f;

  /** Each hit of the strip beside the ellipse tells of so many in it that are there by chance. */
  private static final float CHANCE = 0.25f;

  private Columns() {}

  /** Returns whether a free hit of the cells' slot stands in a column. */
  static boolean holdHit(
      int hit, Window window, Cells cells, Hits hits, Grid grid, Geometry geometry) {
    float reach = min(REACH_Z, MAX_BINS / cells.binScale);
    cells.surround(hits.row(hit), hits.y(hit), hits.z(hit), 0, reach, geometry);
    int from = grid.cells()[cells.boxStart];
    int to = window.afford(from, grid.cells()[cells.boxStart + cells.boxBins]);
    float perZ = 1 / reach;
    float perY = perZ * (REACH_Z / REACH_Y);
    int within = 0;
    for (int other = from; other < to; other++) {
      float dy = (hits.y(other) - hits.y(hit)) * perY;
      float dz = (hits.z(other) - hits.z(hit)) * perZ;
      within += bits(dy * dy + dz * dz + hits.uses(other) - 1) >>> 31;
    }
    return within - 1 > NEIGHBOURS + CHANCE * (to - from - within);
  }
}
