package org.sagitta.support.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Segment;

/**
 * An {@link Outcome} as it travels: its settings are named by their hash, and it has no position.
 *
 * @param clusterCount of the whole event
 * @param reason empty unless it has failed
 * @param clusters those that the sender selected
 */
public record ResultMessage(
    EventId id,
    String source,
    List<String> missing,
    int clusterCount,
    String settingsHash,
    Status status,
    String reason,
    Tracks tracks,
    List<Segment> segments,
    Clusters clusters) {
  private static final String MAGIC = "SGR1";
  private static final Tracks NO_TRACKS =
      new Tracks(new float[0], new int[1], new int[0], new Tracks.Diagnostics(false, 0, 0));

  /** What became of the event. Each travels as its place in this list. */
  public enum Status {
    TRACKED,
    FILTERED,
    FAILED
  }

  /** Takes copies of the lists. */
  public ResultMessage {
    missing = List.copyOf(missing);
    segments = List.copyOf(segments);
  }

  /** Returns the message of an outcome. */
  public static ResultMessage of(Outcome outcome) {
    Outcome.Admission event = outcome.admission();
    Outcome.Tracked content =
        outcome instanceof Outcome.Tracked tracked
            ? tracked
            : new Outcome.Tracked(event, NO_TRACKS);
    return new ResultMessage(
        event.id(),
        event.source(),
        event.missing(),
        event.clusters(),
        event.settings().hash(),
        statusOf(outcome),
        outcome instanceof Outcome.Failed failed ? failed.reason() : "",
        content.tracks(),
        content.segments(),
        content.clusters());
  }

  private static Status statusOf(Outcome outcome) {
    if (outcome instanceof Outcome.Tracked) {
      return Status.TRACKED;
    }
    return outcome instanceof Outcome.Failed ? Status.FAILED : Status.FILTERED;
  }

  /** Returns the outcome, at a position of the receiver's and with the settings of the hash. */
  public Outcome toOutcome(Position position, TrackingSettings settings) {
    var event = new Outcome.Admission(id, position, source, clusterCount, settings, missing);
    return switch (status) {
      case TRACKED -> new Outcome.Tracked(event, tracks, segments, clusters);
      case FILTERED -> new Outcome.Filtered(event);
      case FAILED -> new Outcome.Failed(event, reason);
    };
  }

  /** Returns the message, which starts at index 0 of its backing array. */
  @SuppressWarnings("EnumOrdinal") // The order is part of the format.
  public ByteBuffer encode() {
    WireWriter out = new WireWriter(MAGIC);
    Parts.write(out, id);
    out.text(source).texts(missing).int32(clusterCount).text(settingsHash);
    Parts.write(out.int32(status.ordinal()).text(reason), tracks);
    Parts.write(out.list(segments, Parts::write), clusters);
    return out.finish();
  }

  /** Returns whether the remaining bytes of a buffer start as a result does. */
  public static boolean isOne(ByteBuffer message) {
    return ByteBuffer.wrap(MAGIC.getBytes(UTF_8)).mismatch(message) == MAGIC.length();
  }

  /** Reads the remaining bytes of a buffer. The clusters are a view of it; the rest is copied. */
  public static ResultMessage decode(ByteBuffer message) throws WireException {
    WireReader in = new WireReader(message, MAGIC);
    return in.end(
        new ResultMessage(
            Parts.id(in),
            in.text(),
            in.texts(),
            in.int32(),
            in.text(),
            Status.values()[in.choice("the status", Status.values().length)],
            in.text(),
            Parts.tracks(in),
            in.list(Parts::segment),
            Parts.clusters(in)));
  }
}
