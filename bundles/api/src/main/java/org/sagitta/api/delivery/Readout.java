package org.sagitta.api.delivery;

import java.util.List;
import java.util.function.IntFunction;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.InvalidClusterException;
import org.sagitta.api.Truth;
import org.sagitta.api.settings.TrackingSettings;

/** What a reader found at one position. */
public sealed interface Readout {
  /** Returns the event's identity. */
  EventId id();

  /** Returns where the event came from, such as a file's name. */
  String source();

  /**
   * An event whose clusters could be read.
   *
   * @param place names the place of a cluster in the source, such as "line 12", from its index
   * @param release called once, from any thread, when the clusters' memory may be reused
   * @param missing the sources whose part never came; with any, the event is marked incomplete
   * @param truth what a simulation knows of the event; it is read only when asked for
   */
  record Complete(
      EventId id,
      String source,
      Clusters clusters,
      IntFunction<String> place,
      Runnable release,
      List<String> missing,
      Truth.Source truth)
      implements Readout {
    /** Takes a copy of the list. */
    public Complete {
      missing = List.copyOf(missing);
    }

    /** An event with no truth. */
    public Complete(
        EventId id,
        String source,
        Clusters clusters,
        IntFunction<String> place,
        Runnable release,
        List<String> missing) {
      this(id, source, clusters, place, release, missing, Truth.Source.ABSENT);
    }

    /** An event with no truth that lacks nothing. */
    public Complete(
        EventId id, String source, Clusters clusters, IntFunction<String> place, Runnable release) {
      this(id, source, clusters, place, release, List.of());
    }

    /** Returns the same event with its truth. */
    public Complete withTruth(Truth.Source known) {
      return new Complete(id, source, clusters, place, release, missing, known);
    }

    /**
     * Words a failure to track this event, with the place of a bad cluster. Call before release.
     */
    public String explain(Throwable failure) {
      return failure instanceof InvalidClusterException invalid
          ? place.apply(invalid.index()) + ": " + invalid.reason()
          : String.valueOf(failure.getMessage());
    }
  }

  /**
   * An event that could not be read.
   *
   * @param reason the place in the source and the cause, such as "line 12: z is not a number"
   */
  record Unreadable(EventId id, String source, String reason) implements Readout {}

  /** An event that brings its own settings, which hold instead of those in force. */
  record Stamped(Complete event, TrackingSettings settings) implements Readout {
    @Override
    public EventId id() {
      return event.id();
    }

    @Override
    public String source() {
      return event.source();
    }
  }

  /**
   * An event whose outcome was settled elsewhere, as by a farm. It goes straight to the sinks, and
   * needs no reconstruction service.
   *
   * @param outcome its position is that at which the reader gives it
   */
  record Settled(Outcome outcome) implements Readout {
    @Override
    public EventId id() {
      return outcome.admission().id();
    }

    @Override
    public String source() {
      return outcome.admission().source();
    }
  }
}
