package org.sagitta.kernels.sector;

import java.util.Arrays;
import java.util.List;
import org.sagitta.api.Clusters;
import org.sagitta.api.settings.Corrector;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Assignment;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.Hits;

/**
 * Groups the clusters of a batch by slot, without moving them. It leaves out the sectors that are
 * not to be tracked, and the clusters of noisy pads.
 */
final class Census {
  private int slots;
  private int[] firstHits = {};
  private int[] order = {};

  /** Returns false if a cluster's sector does not exist. */
  boolean take(Assignment assignment) {
    List<Clusters> events = assignment.events();
    int sectors = assignment.settings().detector().sectors();
    long size = 0;
    for (int event = 0; event < events.size(); event++) {
      size += events.get(event).size();
    }
    if (size > Clusters.MAX_SIZE || (long) events.size() * sectors > Hits.MAX_SLOTS) {
      throw new IllegalArgumentException(
          "a batch has at most %d clusters and %d sectors"
              .formatted(Clusters.MAX_SIZE, Hits.MAX_SLOTS));
    }
    slots = events.size() * sectors;
    firstHits = Scratch.atLeast(firstHits, slots + 2);
    order = Scratch.atLeast(order, (int) size);
    Arrays.fill(firstHits, 0);
    for (int event = 0; event < events.size(); event++) {
      if (!count(events.get(event), event * sectors, sectors, assignment)) {
        return false;
      }
    }
    for (int slot = 0; slot < slots; slot++) {
      firstHits[slot + 2] += firstHits[slot + 1];
    }
    for (int event = 0; event < events.size(); event++) {
      list(events.get(event), event * sectors, assignment);
    }
    return true;
  }

  /** Counts each slot two places up, so that summing and then listing leave its start in place. */
  private boolean count(Clusters clusters, int firstSlot, int sectors, Assignment assignment) {
    for (int from = 0, to; from < clusters.size(); from = to) {
      int sector = clusters.sector(from);
      if (sector < 0 || sector >= sectors) {
        return false;
      }
      to = endOfRun(clusters, from);
      if (takes(assignment, sector)) {
        firstHits[firstSlot + sector + 2] += countRun(clusters, from, to, assignment.settings());
      }
    }
    return true;
  }

  private void list(Clusters clusters, int firstSlot, Assignment assignment) {
    for (int from = 0, to; from < clusters.size(); from = to) {
      to = endOfRun(clusters, from);
      if (takes(assignment, clusters.sector(from))) {
        int cursor = firstSlot + clusters.sector(from) + 1;
        firstHits[cursor] += listRun(clusters, from, to, firstHits[cursor], assignment.settings());
      }
    }
  }

  /** Only listing a run tells how many of its clusters are noise. That list is overwritten. */
  private int countRun(Clusters clusters, int from, int to, TrackingSettings settings) {
    boolean noisy = settings.corrector().hasNoise(clusters.sector(from));
    return noisy ? listRun(clusters, from, to, 0, settings) : to - from;
  }

  /** Lists a run of one sector's clusters at a place, and returns how many of them are wanted. */
  private int listRun(Clusters clusters, int from, int to, int place, TrackingSettings settings) {
    int sector = clusters.sector(from);
    Corrector corrector = settings.corrector();
    if (!corrector.hasNoise(sector)) {
      for (int index = from; index < to; index++) {
        order[place + index - from] = index;
      }
      return to - from;
    }
    double alpha = Packer.frameAngle(clusters, sector, settings.detector());
    float cos = (float) StrictMath.cos(alpha);
    float sin = (float) StrictMath.sin(alpha);
    int next = place;
    for (int index = from; index < to; index++) {
      float y = clusters.y(index) * cos - clusters.x(index) * sin;
      if (!corrector.isNoise(sector, clusters.row(index), y)) {
        order[next++] = index;
      }
    }
    return next - place;
  }

  private static boolean takes(Assignment assignment, int sector) {
    return assignment.sectors().contains(sector) && assignment.settings().tracks(sector);
  }

  /** Clusters mostly come sector by sector, and a whole run of them is counted at once. */
  private static int endOfRun(Clusters clusters, int from) {
    int sector = clusters.sector(from);
    int to = from + 1;
    while (to < clusters.size() && clusters.sector(to) == sector) {
      to++;
    }
    return to;
  }

  int slots() {
    return slots;
  }

  /** Returns how many clusters the slots before this one have. */
  int firstHit(int slot) {
    return firstHits[slot];
  }

  /** Returns a cluster's index in its event, by its place in the order of slots. */
  int index(int place) {
    return order[place];
  }
}
