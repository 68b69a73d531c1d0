package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.max;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.SearchCuts;

/** The hits that a search found in a window's near and far row. */
@KernelCode
public final class Finds {
  /** Each a hit, or {@link Window#NONE}. */
  public int near;

  public int far;

  /** For each row 0 if it has no hit, 1 if it has a free one, and 2 if a used one. */
  public float nearKind;

  public float farKind;
  public float nearX;
  public float nearY;
  public float nearZ;
  public float farX;
  public float farY;
  public float farZ;

  /** Searches the cells that were located.  */
  public void search(
      
      float usedPenalty,
      Window window,
      Cells cells,
      Hits hits,
      Grid grid,
      SearchCuts cuts) {
    window.budget = cuts.maxCandidates();
    near = window.nearest(cells.near, cells.nearBins, usedPenalty, cells, hits, grid);
    
    far = window.nearest(cells.far, cells.farBins, usedPenalty, cells, hits, grid);
  }

  /** Reads the hits. Whether a row has one is hard to predict, so this does not branch on it. */
  public void read(Hits hits) {
    int first = max(near, 0);
    nearX = hits.x(first);
    nearY = hits.y(first);
    nearZ = hits.z(first);
    nearKind = (1 + hits.uses(first)) & ~(near >> 31);
    int second = max(far, 0);
    farX = hits.x(second);
    farY = hits.y(second);
    farZ = hits.z(second);
    farKind = (1 + hits.uses(second)) & ~(far >> 31);
  }
}
