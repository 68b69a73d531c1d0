package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.sector.Segments;

/** Strings joined segments together, and lists the hits of each chain. */
@KernelCode
final class Chaining {
  /** Joined segments overlap by at most so many hits. */
  private static final int OVERLAP_HITS = 12;

  /** Pieces within so many cm in z may share hits. */
  private static final float SAME_Z = 2;

  /** What each cm that an end lies nearer to z = 0 adds to its odds of being the start. */
  private static final float PER_CM = 0.1f;

  private Chaining() {}

  /**
   * Decides whether a track that may be long enough starts at an end, and if so counts its hits.
   */
  @Kernel
  static void findStart(
      int end, Ends ends, Segments segments, Extensions extensions, MergeCuts cuts, Routes routes) {
    routes.starts()[end] = Ends.NONE;
    routes.offsets()[end] = 0;
    boolean loose = ends.partner(end) == Ends.NONE;
    int size = 0;
    int last = end;
    boolean curls = false;
    for (int entry = end; entry != Ends.NONE; entry = next(entry, end, ends)) {
      if (!loose && (entry ^ 1) < end) {
        return; // a ring of segments starts at the lowest of its ends
      }
      last = entry ^ 1;
      size += extensions.sizes()[entry] + segments.size(entry >> 1) + extensions.sizes()[last] + 1;
      curls = curls || ((entry ^ end) & 1) != 0;
    }
    if (size <= cuts.minClusters()) {
      return; // one of its places is only for a mark
    }
    if (loose ? comesFirst(end, last, curls, ends) : ends.partner(last) == end) {
      routes.starts()[end] = end;
      routes.offsets()[end] = size;
      routes.lastEnds()[end] = last;
    }
  }

  /** Returns the end by which the next segment is entered, or NONE after the last. */
  private static int next(int entry, int start, Ends ends) {
    int partner = ends.partner(entry ^ 1);
    return partner == start ? Ends.NONE : partner;
  }

  /** A track flies outwards or, if it curls back, away from the collision in z and ever slower. */
  private static boolean comesFirst(int end, int other, boolean curls, Ends ends) {
    if (!curls) {
      return (end & 1) == 0;
    }
    float lead = lead(end, other, ends);
    return lead > 0 || (!(lead < 0) && end < other);
  }

  /**
   * Returns roughly the logarithm of the odds that a curler starts at one end and not the other.
   */
  private static float lead(int end, int other, Ends ends) {
    float slowing = abs(ends.qPt(other)) - abs(ends.qPt(end));
    float variance = ends.varianceQPt(end) + ends.varianceQPt(other);
    return (abs(ends.z(other)) - abs(ends.z(end))) * PER_CM + slowing / sqrt(variance);
  }

  /** Lists a track's hits, once the sizes are summed to offsets. */
  @Kernel
  static void listHits(
      int track, Ends ends, Turns turns, Segments segments, Extensions extensions, Routes routes) {
    int start = routes.starts()[track];
    int first = routes.first(track);
    int at = first;
    float lowZ = ends.z(start);
    float highZ = lowZ;
    int slots = 0; // a bit for each slot so far, modulo 32
    for (int entry = start; entry != Ends.NONE; entry = next(entry, start, ends)) {
      // Only a flat track can come back to a hit of an earlier turn.
      boolean returns =
          min(ends.z(entry), ends.z(entry ^ 1)) < highZ + SAME_Z
              && max(ends.z(entry), ends.z(entry ^ 1)) > lowZ - SAME_Z;
      lowZ = min(ends.z(entry), lowZ);
      highZ = max(ends.z(entry), highZ);
      if (entry != start && turns.loose()[entry] != 0) {
        routes.hits()[at] = Routes.turnAfter(ends.partner(entry));
        at++;
      }
      int joint = at;
      int reach = returns ? 1 << 30 : OVERLAP_HITS;
      for (int index = extensions.sizes()[entry] - 1; index >= 0; index--) {
        at = append(extensions.hit(entry, index), at, first, joint, reach, routes);
      }
      int size = segments.size(entry >> 1);
      int way = 1 - 2 * (entry & 1);
      int from = segments.starts()[entry >> 1] + (way > 0 ? 1 : size);
      int checked = (slots >> ends.slot(entry) & 1) == 0 ? 0 : min(reach, size);
      slots |= 1 << ends.slot(entry);
      for (int index = 0; index < checked; index++) {
        at = append(segments.lists()[from + way * index], at, first, joint, reach, routes);
      }
      for (int index = checked; index < size; index++) {
        routes.hits()[at] = segments.lists()[from + way * index];
        at++;
      }
      for (int index = 0; index < extensions.sizes()[entry ^ 1]; index++) {
        at = append(extensions.hit(entry ^ 1, index), at, first, joint, reach, routes);
      }
    }
    routes.sizes()[track] = at - first;
    routes.cuts()[track] = at - first;
    routes.pending()[track] = track;
  }

  /**
   * Lists a hit unless it stands within reach before the joint already, and returns the next place.
   */
  private static int append(int hit, int at, int first, int joint, int reach, Routes routes) {
    if (at - joint < reach) {
      for (int earlier = max(first, joint - reach); earlier < joint; earlier++) {
        if (routes.hits()[earlier] == hit) {
          return at;
        }
      }
    }
    routes.hits()[at] = hit;
    return at + 1;
  }
}
