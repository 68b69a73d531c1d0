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
 * Groups the clusters of a batch by slot, without moving them. They mostly come sector by sector,
 * so it lists <i>runs</i> of one sector's clusters. It leaves out the sectors that are not to be
 * tracked, and the clusters of noisy pads.
 */
final class Census {
  private int slots;
  private int[] firstHits = {};
  private int[] firstRuns = {};

  /** For each run its first cluster and its end, in the order of slots. */
  private int[] runs = {};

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
    firstHits = Scratch.atLeast(firstHits, slots + 1);
    firstRuns = Scratch.atLeast(firstRuns, slots + 2);
    Arrays.fill(firstHits, 0);
    Arrays.fill(firstRuns, 0);
    if (!visitRuns(assignment, false)) {
      return false;
    }
    for (int slot = 0; slot < slots; slot++) {
      firstHits[slot + 1] += firstHits[slot];
      firstRuns[slot + 2] += firstRuns[slot + 1];
    }
    runs = Scratch.atLeast(runs, 2 * firstRuns[slots + 1]);
    return visitRuns(assignment, true);
  }

  /** Counts the runs or lists them. Returns false if a cluster's sector does not exist. */
  private boolean visitRuns(Assignment assignment, boolean listing) {
    TrackingSettings settings = assignment.settings();
    int sectors = settings.detector().sectors();
    for (int event = 0; event < assignment.events().size(); event++) {
      Clusters clusters = assignment.events().get(event);
      for (int from = 0, to; from < clusters.size(); from = to) {
        int sector = clusters.sector(from);
        if (sector < 0 || sector >= sectors) {
          return false;
        }
        to = endOfSector(clusters, from);
        if (assignment.sectors().contains(sector) && settings.tracks(sector)) {
          cutOutNoise(clusters, from, to, event * sectors + sector, settings, listing);
        }
      }
    }
    return true;
  }

  private static int endOfSector(Clusters clusters, int from) {
    int sector = clusters.sector(from);
    int to = from + 1;
    while (to < clusters.size() && clusters.sector(to) == sector) {
      to++;
    }
    return to;
  }

  private void cutOutNoise(
      Clusters clusters, int from, int to, int slot, TrackingSettings settings, boolean listing) {
    int sector = clusters.sector(from);
    Corrector corrector = settings.corrector();
    int first = from;
    if (corrector.hasNoise(sector)) {
      double alpha = Packer.frameAngle(clusters, sector, settings.detector());
      float cos = (float) StrictMath.cos(alpha);
      float sin = (float) StrictMath.sin(alpha);
      for (int index = from; index < to; index++) {
        float y = clusters.y(index) * cos - clusters.x(index) * sin;
        if (corrector.isNoise(sector, clusters.row(index), y)) {
          note(first, index, slot, listing);
          first = index + 1;
        }
      }
    }
    note(first, to, slot, listing);
  }

  /** Runs are counted two places up, so that summing and then listing leave each start in place. */
  private void note(int from, int to, int slot, boolean listing) {
    if (from < to && listing) {
      int run = firstRuns[slot + 1]++;
      runs[2 * run] = from;
      runs[2 * run + 1] = to;
    } else if (from < to) {
      firstRuns[slot + 2]++;
      firstHits[slot + 1] += to - from;
    }
  }

  int slots() {
    return slots;
  }

  /** Returns how many clusters the slots before this one have. */
  int firstHit(int slot) {
    return firstHits[slot];
  }

  /** Returns how many runs they have. */
  int firstRun(int slot) {
    return firstRuns[slot];
  }

  /** Returns the index in its event of a run's first cluster. */
  int start(int run) {
    return runs[2 * run];
  }

  /** Returns the index after that of its last. */
  int end(int run) {
    return runs[2 * run + 1];
  }
}
