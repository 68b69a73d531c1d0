package org.sagitta.api.delivery;

import java.util.List;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Tracks;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Segment;

/** What became of an event that was read. */
public sealed interface Outcome {
  /** Returns what was known of the event when it was admitted. */
  Admission admission();

  /**
   * An event as it entered the chain.
   *
   * @param source where it came from, such as a file's name
   * @param clusters how many it has; 0 if it could not be read
   * @param settings attached on admission, and kept if the event is redone
   * @param missing the sources whose part never came; with any, the event is incomplete
   */
  record Admission(
      EventId id,
      Position position,
      String source,
      int clusters,
      TrackingSettings settings,
      List<String> missing) {
    /** Takes a copy of the list. */
    public Admission {
      missing = List.copyOf(missing);
    }

    /** An event that lacks nothing. */
    public Admission(
        EventId id, Position position, String source, int clusters, TrackingSettings settings) {
      this(id, position, source, clusters, settings, List.of());
    }
  }

  /**
   * An event with its tracks.
   *
   * @param segments its sector tracks, for a sink that selects them
   * @param clusters a copy that the sink may keep, in the reader's frame and order; empty unless it
   *     selects {@link Selection.Content#POSITIONS} or {@link Selection.Content#EVENT}. A {@link
   *     org.sagitta.api.ClusterIndex} finds those of a track.
   */
  record Tracked(Admission admission, Tracks tracks, List<Segment> segments, Clusters clusters)
      implements Outcome {
    /** Takes a copy of the list. */
    public Tracked {
      segments = List.copyOf(segments);
    }

    /** An event without its clusters. */
    public Tracked(Admission admission, Tracks tracks, List<Segment> segments) {
      this(admission, tracks, segments, Clusters.NONE);
    }

    /** An event without sector tracks or clusters. */
    public Tracked(Admission admission, Tracks tracks) {
      this(admission, tracks, List.of());
    }
  }

  /**
   * An event that the sink's {@link Selection} turned down. It lets its durable position move on.
   */
  record Filtered(Admission admission) implements Outcome {}

  /** An event that could not be read or tracked, with the place and the cause. */
  record Failed(Admission admission, String reason) implements Outcome {}
}
