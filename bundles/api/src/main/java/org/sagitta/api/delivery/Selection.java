package org.sagitta.api.delivery;

import java.util.List;
import java.util.Set;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;

/**
 * What a sink gets of an event, and of which events. A failed event always gets through.
 *
 * @param cuts choose among the merged tracks
 * @param trigger chooses events by the tracks that pass the cuts
 * @param prescale only events whose number is a multiple of this are taken
 */
public record Selection(Set<Content> contents, Cuts cuts, Trigger trigger, long prescale) {
  /** Every merged track of every event, with its clusters. */
  public static final Selection ALL =
      new Selection(Set.of(Content.TRACKS, Content.CLUSTERS), Cuts.NONE, new Trigger(0, 0), 1);

  /** A part of the result. */
  public enum Content {
    /** The segments inside each sector, before merging and fitting. No cut applies to them. */
    SECTOR_TRACKS,
    /** The merged and fitted tracks. */
    TRACKS,
    /**
     * The ids of each track's clusters. Without this, what is written out gives only their number.
     */
    CLUSTERS,
    /** The clusters on the selected tracks and sector tracks, with their positions and charges. */
    POSITIONS,
    /** All clusters of the event, which takes a copy of 24 bytes for each. */
    EVENT
  }

  /** Bounds on a track, ends included. pT is in GeV/c, and is 0 where it is unmeasured. */
  public record Cuts(float minPt, float maxPt, float minEta, float maxEta, int minClusters) {
    /** Beyond the pseudorapidity of any track, as asinh of the largest float is under 90. */
    public static final float ANY_ETA = 100;

    /** Lets every track pass. */
    public static final Cuts NONE = new Cuts(0, Float.POSITIVE_INFINITY, -ANY_ETA, ANY_ETA, 0);

    boolean pass(Track track) {
      float eta = track.eta();
      return track.pt() >= minPt
          && track.pt() <= maxPt
          && eta >= minEta
          && eta <= maxEta
          && track.clusterCount() >= minClusters;
    }
  }

  /** An event needs both so many tracks, and one with this pT in GeV/c; 0 asks for nothing. */
  public record Trigger(int tracks, float leadingPt) {
    boolean fires(Tracks passed) {
      return passed.size() >= tracks
          && (leadingPt == 0 || passed.stream().anyMatch(track -> track.pt() >= leadingPt));
    }
  }

  /** Checks the prescale, and takes a copy of the set. */
  public Selection {
    contents = Set.copyOf(contents);
    if (prescale < 1) {
      throw new IllegalArgumentException("prescale: " + prescale + " is below 1");
    }
  }

  /** Returns whether a part is wanted. */
  public boolean has(Content content) {
    return contents.contains(content);
  }

  /** Returns what the sink gets of an outcome, but for {@link #addClusters}. */
  public Outcome apply(Outcome outcome) {
    if (!(outcome instanceof Outcome.Tracked event)) {
      return outcome;
    }
    if (event.admission().id().number() % prescale != 0) {
      return new Outcome.Filtered(event.admission());
    }
    Tracks passed = cuts.equals(Cuts.NONE) ? event.tracks() : event.tracks().select(cuts::pass);
    if (!trigger.fires(passed)) {
      return new Outcome.Filtered(event.admission());
    }
    return new Outcome.Tracked(
        event.admission(),
        has(Content.TRACKS) ? passed : passed.select(track -> false),
        has(Content.SECTOR_TRACKS) ? event.segments() : List.of());
  }

  /** Adds copies of the wanted clusters of an event to the result of {@link #apply}. */
  public Outcome addClusters(Outcome selected, Clusters event) {
    if (selected instanceof Outcome.Tracked tracked
        && (has(Content.EVENT) || has(Content.POSITIONS))) {
      Clusters copy =
          has(Content.EVENT) ? ClusterCopies.all(event) : ClusterCopies.onTracks(event, tracked);
      return new Outcome.Tracked(tracked.admission(), tracked.tracks(), tracked.segments(), copy);
    }
    return selected;
  }
}
