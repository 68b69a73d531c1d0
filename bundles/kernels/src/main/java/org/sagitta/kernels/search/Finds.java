package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.SearchCuts;

/**
 * The hits that a window finds in its near and its far row. A row mostly has at most two
 * candidates. They are read with no branch, since none could be predicted, and lanes choose between
 * them. Where there are more, a search first narrows them down to one.
 *
 * <p>The order is {@link #locate}, {@link #narrow}, {@link #read} and {@link #choose}.
 */
@KernelCode
public final class Finds {
  /** The candidates of a row between which lanes can choose. */
  public static final int FEW = 2;

  /** For each row its first candidate, and how many there are. */
  public int near;

  public int far;
  public int nearCount;
  public int farCount;

  /** Read only to bring the candidates into the cache. */
  public int firstTags;

  /**
   * The first candidate of each row, and later the one that is chosen. Its kind is 0 if there is
   * none, 1 if it is free, and 2 if it is used.
   */
  public float nearKind;

  public float nearX;
  public float nearY;
  public float nearZ;
  public float farKind;
  public float farX;
  public float farY;
  public float farZ;

  /** The second candidate of each row. */
  public float nearKind2;

  public float nearX2;
  public float nearY2;
  public float nearZ2;
  public float farKind2;
  public float farX2;
  public float farY2;
  public float farZ2;

  /** Which of them is chosen: 1 or 2, or 0 for neither. */
  public float nearChoice;

  public float farChoice;

  /**
   * Looks up the candidates in the cells that are covered, for 0, 1 or 2 rows. Done for a block of
   * tracks before all else, it lets their cache misses overlap.
   */
  public void locate(int nearRow, int farRow, int rows, Cells cells, Hits hits, Grid grid) {
    int nearCell = cells.firstCovered(nearRow, cells.nearLow);
    int farCell = cells.firstCovered(farRow, cells.farLow);
    int nearFirst = grid.cells()[nearCell];
    int farFirst = grid.cells()[farCell];
    int nearEnd = grid.cells()[nearCell + Cells.count(cells.nearLow, cells.nearHigh)];
    int farEnd = grid.cells()[farCell + Cells.count(cells.farLow, cells.farHigh)];
    int elsewhere = (Cells.count(cells.firstStrip, cells.lastStrip) - 1) * (FEW + 1);
    firstTags = hits.tag(nearFirst) | hits.tag(farFirst);
    near = nearFirst;
    far = farFirst;
    nearCount = (nearEnd - nearFirst + elsewhere) & (-rows >> 31);
    farCount = (farEnd - farFirst + elsewhere) & -(rows >> 1);
  }

  /** Has no candidates, and looks none up. */
  public void clear() {
    near = 0;
    far = 0;
    nearCount = 0;
    farCount = 0;
  }

  /**
   * Searches each row that has more than so many candidates, or two that {@link #choose} could not
   * tell apart. The window's budget is below zero if a search was cut off.
   */
  public void narrow(
      int most,
      int nearRow,
      int farRow,
      Window window,
      Cells cells,
      Hits hits,
      Grid grid,
      SearchCuts cuts) {
    window.budget = cuts.maxCandidates();
    if (nearCount > most || (hits.z(near) == hits.z(near + 1) && nearCount == FEW)) {
      cells.open(nearRow, cells.nearLow, cells.nearHigh);
      int best = window.nearest(cells, hits, grid);
      near = max(best, 0);
      nearCount = ~best >>> 31;
    }
    if (farCount > most || (hits.z(far) == hits.z(far + 1) && farCount == FEW)) {
      cells.open(farRow, cells.farLow, cells.farHigh);
      int best = window.nearest(cells, hits, grid);
      far = max(best, 0);
      farCount = ~best >>> 31;
    }
  }

  /** Reads two hits of each row, whether they are candidates or not. */
  public void read(Hits hits) {
    nearX = hits.x(near);
    nearY = hits.y(near);
    nearZ = hits.z(near);
    nearKind = kind(near, nearCount, hits);
    nearX2 = hits.x(near + 1);
    nearY2 = hits.y(near + 1);
    nearZ2 = hits.z(near + 1);
    nearKind2 = kind(near + 1, nearCount - 1, hits);
    farX = hits.x(far);
    farY = hits.y(far);
    farZ = hits.z(far);
    farKind = kind(far, farCount, hits);
    farX2 = hits.x(far + 1);
    farY2 = hits.y(far + 1);
    farZ2 = hits.z(far + 1);
    farKind2 = kind(far + 1, farCount - 1, hits);
  }

  private static int kind(int hit, int left, Hits hits) {
    return (1 + hits.uses(hit)) & (-left >> 31);
  }

  /** Keeps the candidate of each row that {@link Window#nearest} would. */
  public void choose(Window window) {
    nearChoice =
        choice(
            cost(nearKind, nearX, nearY, nearZ, window),
            cost(nearKind2, nearX2, nearY2, nearZ2, window),
            nearZ2 < nearZ,
            window);
    nearX = nearChoice > 1 ? nearX2 : nearX;
    nearY = nearChoice > 1 ? nearY2 : nearY;
    nearZ = nearChoice > 1 ? nearZ2 : nearZ;
    nearKind = nearChoice > 1 ? nearKind2 : nearKind * nearChoice;
    farChoice =
        choice(
            cost(farKind, farX, farY, farZ, window),
            cost(farKind2, farX2, farY2, farZ2, window),
            farZ2 < farZ,
            window);
    farX = farChoice > 1 ? farX2 : farX;
    farY = farChoice > 1 ? farY2 : farY;
    farZ = farChoice > 1 ? farZ2 : farZ;
    farKind = farChoice > 1 ? farKind2 : farKind * farChoice;
  }

  private static float cost(float kind, float x, float y, float z, Window window) {
    return kind > 0 ? min(window.cost(x, y, z, kind - 1), window.maxChi2) : window.maxChi2;
  }

  private static float choice(float first, float second, boolean secondPrecedes, Window window) {
    float better = second < first || (second == first && secondPrecedes) ? 2f : 1f;
    return min(first, second) < window.maxChi2 ? better : 0f;
  }

  /** Returns the hit that was chosen in the near row, or {@link Window#NONE}. */
  public int nearHit() {
    return chosen(near, nearChoice);
  }

  /** Returns that of the far row. */
  public int farHit() {
    return chosen(far, farChoice);
  }

  private static int chosen(int first, float choice) {
    int place = Cells.whole(choice + Cells.WHOLE) - 1;
    return (first + place) | (place >> 31);
  }
}
