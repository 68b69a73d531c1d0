package org.sagitta.monitor.internal;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import org.sagitta.api.Clusters;
import org.sagitta.api.Event;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.TrackingException;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;

/** A reader's events, each read and tracked when it is asked for. */
final class ReaderShelf implements EventShelf {
  private static final int UNPROCESSABLE = 422;

  private final EventReader reader;
  private final Reconstruction reconstruction;

  ReaderShelf(EventReader reader, Reconstruction reconstruction) {
    this.reader = reader;
    this.reconstruction = reconstruction;
  }

  @Override
  public Contents contents() {
    OptionalLong size = reader.size();
    return new Contents(0, size.isPresent() ? size.getAsLong() - 1 : null, false);
  }

  /** Takes one event at a time, so that many open pages need no more memory than one. */
  @Override
  public synchronized Reply event(long position) throws IOException, InterruptedException {
    try (EventReader.Cursor cursor = reader.open(position)) {
      Readout readout = cursor.next().orElse(null);
      if (readout instanceof Readout.Complete event) {
        return track(event, new Position(reader.name(), position));
      }
      if (readout instanceof Readout.Unreadable bad) {
        return failure(bad, bad.reason());
      }
      return readout == null ? Reply.NOT_FOUND : failure(readout, "only a chain takes this event");
    }
  }

  private Reply track(Readout.Complete readout, Position position)
      throws IOException, InterruptedException {
    Clusters clusters = readout.clusters();
    try {
      TrackedEvent event = reconstruction.track(new Event(readout.id(), clusters));
      Outcome.Admission admission =
          new Outcome.Admission(
              event.id(),
              position,
              readout.source(),
              clusters.size(),
              event.settings(),
              readout.missing());
      return EventPacket.of(new Outcome.Tracked(admission, event.tracks(), List.of(), clusters));
    } catch (TrackingException e) {
      return failure(readout, readout.explain(e));
    } finally {
      readout.release().run();
    }
  }

  private static Reply failure(Readout readout, String reason) {
    return Reply.text(UNPROCESSABLE, readout.source() + ": " + reason);
  }
}
