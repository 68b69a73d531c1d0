package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.Atomics;
import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Frames;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Counters;

/**
 * Joins ends in pairs: within a sector, across sectors and the central electrode, and between a
 * looper's legs. Each end proposes its best partner, and the best proposal at both its ends holds.
 */
@KernelCode
final class Matching {
  /** A gap spans at most so many sector boundaries. */
  private static final int MAX_SECTORS = 4;

  /** A partner may lie so many cm outside the range of y and z that the gap covers. */
  private static final float MARGIN = 3;

  /** An end looks only as far as its curvature foretells its way to within so many cm. */
  private static final float MAX_UNCERTAINTY = 1.0f;

  /** Over fewer cm it is enough that the outer ends search, once: their partners are inner ends. */
  private static final float FAR = 30;

  /** A partner's q/pT may be off by this multiple of its own variance too. */
  private static final float OTHERS_CHI2 = 9;

  /**
   * A fault in the drift velocity moves the two sides apart. This is its variance at the electrode,
   * in cm².
   */
  private static final float DRIFT_VARIANCE = 0.4f * 0.4f;

  private Matching() {}

  /** Finds the best partner for the end at one place of the directory, among unjoined ends. */
  @Kernel
  static void propose(
      int place,
      Quest quest,
      TrackState track,
      TrackState from,
      TrackState to,
      float maxGap,
      boolean again,
      Directory directory,
      Ends ends,
      Geometry geometry,
      SearchCuts search,
      MergeCuts cuts,
      Conditions conditions,
      Counters counters,
      Proposals proposals) {
    int end = directory.ends()[place];
    boolean hopeless = again && proposals.partners()[end] == Ends.NONE;
    proposals.withdraw(end);

    if (hopeless || directory.keys()[place] == Directory.CLOSED || ends.partner(end) != Ends.NONE) {
      return;
    }
    boolean outer = (end & 1) == 1;
    if (maxGap < FAR && !outer) {
      return;
    }
    int home = ends.slot(end);
    track.load(ends.states(), end);
    plan(quest, end, track, maxGap, search);
    if (maxGap >= FAR && outer && quest.gap < FAR) {
      return;
    }
    int firstStep = -sectorsReached(-1, quest, track, conditions);
    int lastStep = sectorsReached(1, quest, track, conditions);
    float farZ = track.z + track.tgl * quest.gap;
    float margin = MARGIN + quest.tglReach * quest.gap;
    float lowZ = min(track.z, farZ) - margin;
    float highZ = max(track.z, farZ) + margin;
    for (int step = firstStep; step <= lastStep; step++) {
      quest.slot = conditions.beside(home, step);
      loadInFrame(track, quest, ends, geometry, conditions);
      int lastShelf = Directory.shelf(quest.slot, highZ, conditions);
      for (int shelf = Directory.shelf(quest.slot, lowZ, conditions); shelf <= lastShelf; shelf++) {
        searchShelf(shelf, quest, track, from, to, directory, ends, geometry, cuts, conditions);
      }
    }
    quest.finish(conditions.event(home), counters, proposals);
  }

  private static void plan(
      Quest quest, int end, TrackState track, float maxGap, SearchCuts search) {
    quest.start(end, track, search);
    float foreseeable = sqrt(2 * MAX_UNCERTAINTY / (abs(track.bend) * sqrt(track.qq)));
    quest.gap = min(foreseeable, min(Junction.MAX_TURN / abs(track.curvature()), maxGap));
    float scattering = 1e-8f * quest.gap * track.qPt * track.qPt;
    quest.tglReach = min(4 * sqrt(2 * track.tt + 1e-5f + scattering), 0.3f);
  }

  /** Returns how many boundaries the gap may cross anticlockwise (side 1) or clockwise (-1). */
  private static int sectorsReached(
      int side, Quest quest, TrackState track, Conditions conditions) {
    float bending = 0.5f * quest.gap * track.curvature() * track.cosPhi;
    float sideways = max(0f, min(side * track.sinPhi + max(0f, side * bending) + 0.05f, 1f));
    float y = side * track.y + MARGIN + sideways * quest.gap;
    float sectors = 0.5f + y / (2 * track.x * conditions.tanHalfSector());
    return toIndex(sectors, min(MAX_SECTORS, (conditions.wedges() - 1) / 2));
  }

  private static void loadInFrame(
      TrackState track, Quest quest, Ends ends, Geometry geometry, Conditions conditions) {
    track.load(ends.states(), quest.end);
    Frames.change(track, ends.slot(quest.end), quest.slot, geometry, conditions);
  }

  private static void searchShelf(
      int shelf,
      Quest quest,
      TrackState track,
      TrackState from,
      TrackState to,
      Directory directory,
      Ends ends,
      Geometry geometry,
      MergeCuts cuts,
      Conditions conditions) {
    int lastKey = Directory.key(shelf, -track.tgl + quest.tglReach);
    for (int place = directory.first(shelf, -track.tgl - quest.tglReach);
        directory.holds(place, shelf, lastKey) && quest.afford();
        place++) {
      int other = directory.ends()[place];
      if (isCandidate(place, quest, track, directory) && quest.mayTake(other, ends)) {
        loadInFrame(from, quest, ends, geometry, conditions);
        to.load(ends.states(), other);
        boolean sameSide =
            conditions.isFront(ends.slot(other)) == conditions.isFront(ends.slot(quest.end));
        to.zz += sameSide ? 0 : DRIFT_VARIANCE;
        quest.consider(other, Junction.cost(from, to, cuts.mergeChi2(), conditions));
      }
    }
  }

  private static boolean isCandidate(
      int place, Quest quest, TrackState track, Directory directory) {
    float difference = directory.qPt(place) + track.qPt;
    float mismatch =
        difference
            * difference
            / (quest.qPtReach * quest.qPtReach + OTHERS_CHI2 * directory.varianceQPt(place));
    return Junction.isNear(
        track, directory.x(place), directory.y(place), directory.z(place), mismatch, quest.gap);
  }

  /** Makes an end's proposal known at both of its ends. */
  @Kernel
  static void bid(int end, Proposals proposals) {
    int partner = proposals.partners()[end];
    if (partner != Ends.NONE) {
      Atomics.max(proposals.bids(), end, proposals.merits()[end]);
      Atomics.max(proposals.bids(), partner, proposals.merits()[end]);
    }
  }

  /** Links a pair that nothing outbids. Of pairs that tie, that with the later end holds. */
  @Kernel
  static void join(int end, Proposals proposals, Ends ends) {
    int partner = proposals.partners()[end];
    if (partner != Ends.NONE
        && proposals.bids()[end] == proposals.merits()[end]
        && proposals.bids()[partner] == proposals.merits()[end]) {
      Atomics.max(ends.links(), end, partner);
      Atomics.max(ends.links(), partner, end);
    }
  }
}
