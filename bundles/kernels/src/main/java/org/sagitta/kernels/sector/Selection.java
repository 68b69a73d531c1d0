package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.max;

import org.sagitta.kernels.language.Atomics;
import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** Turns the tracklets that have won their hits into segments. */
@KernelCode
final class Selection {
  /** A segment has at least so many hits of its own for each that it shares. */
  static final int OWN_PER_SHARED = 3;

  private Selection() {}

  /**
   * Cuts a tracklet back to the hits that it has won, and keeps it if they are enough. Either way
   * it ends its claims. {@code next} holds the next free place in the starts, and in the lists.
   */
  @Kernel
  static void selectTracklet(
      int seed,
      Tracklets tracklets,
      Hits hits,
      Conditions conditions,
      int[] next,
      Segments segments) {
    int claim = tracklets.claim(seed);

    int inner = tracklets.innerRow(seed);
    int outer = tracklets.outerRow(seed);
    while (inner <= outer && !owns(claim, tracklets.hit(seed, inner, conditions), hits)) {
      inner++;
    }
    while (inner <= outer && !owns(claim, tracklets.hit(seed, outer, conditions), hits)) {
      outer--;
    }
    int size = 0;
    int own = 0;
    for (int row = inner; row <= outer; row++) {
      int hit = tracklets.hit(seed, row, conditions);
      int present = ~hit >>> 31; // no branch, since misses come at random
      size += present;
      own += present & (((hits.tag(max(hit, 0)) ^ claim) - 1) >>> 31);
    }
    boolean accepted = own >= Segments.MIN_OWN_HITS && own >= OWN_PER_SHARED * (size - own);
    boolean listed = accepted && tracklets.isWanted(seed);
    int at = 0;
    if (listed) {
      at = Atomics.add(next, 1, size + 1);
      int segment = Atomics.add(next, 0, 1);
      segments.starts()[segment] = at;
      segments.lists()[at] = size;
    }
    for (int row = inner; row <= outer; row++) {
      int hit = tracklets.hit(seed, row, conditions);
      if (owns(claim, hit, hits)) {
        hits.setTag(hit, Hits.freeTag(tracklets.slot(seed), row) + (accepted ? Hits.USED : 0));
      }
      if (listed && hit != Window.NONE) {
        at++;
        segments.lists()[at] = hit;
      }
    }
  }

  private static boolean owns(int claim, int hit, Hits hits) {
    return hit != Window.NONE && hits.tag(hit) == claim;
  }

  /**
   * Gives a segment a key to be sorted by: the rank of its first hit, which is its own, or its
   * slot.
   */
  @Kernel
  static void keySegment(
      int segment,
      Cells cells,
      boolean bySlot,
      Segments segments,
      Hits hits,
      Grid grid,
      Geometry geometry,
      int[] keys) {
    int hit = segments.hit(segment, 0);
    keys[segment] = hits.slot(hit);
    if (!bySlot) {
      cells.enter(hits.slot(hit), grid);
      keys[segment] = cells.rankOf(hit, hits, grid, geometry);
    }
  }
}
