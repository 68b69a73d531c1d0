package org.sagitta.merger.internal;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Frames;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.sector.Segments;

/**
 * A short segment measures its direction so poorly that it fits both sides of a kink, and would tie
 * a particle to its decay product. So the two ends that it bridges must fit each other too.
 */
@KernelCode
final class Bridging {
  /** A longer segment tells its two sides apart by itself. */
  private static final int MAX_HITS = 70;

  private Bridging() {}

  /** Notes the end of a segment whose link is to be cut: the worse of the two, if any. */
  @Kernel
  static void checkBridge(
      int segment,
      TrackState from,
      TrackState to,
      Segments segments,
      Ends ends,
      Geometry geometry,
      MergeCuts cuts,
      Conditions conditions,
      int[] verdicts) {
    int inner = 2 * segment;
    int before = ends.partner(inner);
    int after = ends.partner(inner + 1);
    verdicts[segment] = Ends.NONE;
    if (before == Ends.NONE || after == Ends.NONE || segments.size(segment) > MAX_HITS) {
      return;
    }
    load(before, after, from, to, ends, geometry, conditions);
    if (from.cosPhi * to.cosPhi + from.sinPhi * to.sinPhi > 0
        || Junction.cost(from, to, cuts.mergeChi2(), conditions) < Junction.NO_MATCH) {
      return;
    }
    load(before, inner, from, to, ends, geometry, conditions);
    float innerCost = Junction.cost(from, to, Junction.NO_MATCH, conditions);
    load(after, inner + 1, from, to, ends, geometry, conditions);
    float outerCost = Junction.cost(from, to, Junction.NO_MATCH, conditions);
    verdicts[segment] = innerCost > outerCost ? inner : inner + 1;
  }

  private static void load(
      int end,
      int other,
      TrackState from,
      TrackState to,
      Ends ends,
      Geometry geometry,
      Conditions conditions) {
    from.load(ends.states(), end);
    Frames.change(from, ends.slot(end), ends.slot(other), geometry, conditions);
    to.load(ends.states(), other);
  }

  /** Cuts a link that was found wanting. Its other end then has one that is not returned. */
  @Kernel
  static void cutBridge(int segment, int[] verdicts, Ends ends) {
    if (verdicts[segment] != Ends.NONE) {
      ends.links()[verdicts[segment]] = Ends.NONE;
    }
  }
}
