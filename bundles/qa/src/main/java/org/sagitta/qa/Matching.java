package org.sagitta.qa;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Truth;

/**
 * Which track of an event belongs to which particle.
 *
 * @param scored the tracks that are long enough to be judged
 * @param fakes those of them that belong to no particle
 * @param found by the index of the particle
 */
record Matching(List<Track> scored, List<Track> fakes, Map<Integer, Match> found) {
  /** A track belongs to the particle that made this share of its clusters. */
  private static final double PURITY = 0.9;

  /**
   * A particle's tracks.
   *
   * @param best the first of those that have most of its clusters
   * @param clusters how many that is
   */
  record Match(Track best, int clusters, int tracks) {
    Match and(Match later) {
      Match better = later.clusters > clusters ? later : this;
      return new Match(better.best, better.clusters, tracks + later.tracks);
    }
  }

  static Matching of(Tracks tracks, Truth truth, Lengths lengths) {
    Matching matching = new Matching(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
    int[] votes = new int[truth.particles().size()];
    for (Track track : tracks) {
      if (track.clusterCount() >= lengths.scored()) {
        matching.judge(track, labels(track, truth), votes);
      }
    }
    return matching;
  }

  /** Returns each particle once for each of the track's clusters to which it added. */
  private static int[] labels(Track track, Truth truth) {
    int[] labels = new int[Truth.LABELS_PER_CLUSTER * track.clusterCount()];
    int count = 0;
    for (IntBuffer ids = track.clusterIds(); ids.hasRemaining(); ) {
      int id = ids.get();
      int first = count;
      for (int rank = 0; rank < Truth.LABELS_PER_CLUSTER; rank++) {
        int label = truth.label(id, rank);
        if (label != Truth.NONE
            && (count == first || (label != labels[first] && label != labels[count - 1]))) {
          labels[count++] = label;
        }
      }
    }
    return Arrays.copyOf(labels, count);
  }

  /** The votes, one count for each particle, are 0 before and after. */
  private void judge(Track track, int[] labels, int[] votes) {
    int winner = Truth.NONE;
    int most = 0;
    for (int label : labels) {
      votes[label]++;
      if (votes[label] > most) {
        most = votes[label];
        winner = label;
      }
    }
    for (int label : labels) {
      votes[label] = 0;
    }
    scored.add(track);
    if (most < PURITY * track.clusterCount()) {
      fakes.add(track);
    } else {
      found.merge(winner, new Match(track, most, 1), Match::and);
    }
  }
}
