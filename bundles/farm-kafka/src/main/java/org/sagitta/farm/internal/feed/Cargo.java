package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.wire.EventMessage;
import org.sagitta.support.wire.ResultMessage;

/**
 * What travels to the workers for one position: an event, or word that it could not be read.
 *
 * @param bytes an {@link EventMessage}, or else the {@link ResultMessage} of a failed event
 */
record Cargo(EventId id, ByteBuffer bytes) {
  /** Packs what a reader found, and releases its clusters. */
  static Cargo of(Readout readout, Function<EventId, TrackingSettings> settings)
      throws IOException {
    EventId id = readout.id();
    if (readout instanceof Readout.Complete event) {
      try {
        var message = new EventMessage(id, event.source(), event.missing(), event.clusters());
        return new Cargo(id, message.encode());
      } finally {
        event.release().run();
      }
    } else if (readout instanceof Readout.Unreadable bad) {
      var event =
          new Outcome.Admission(id, new Position("", 0), bad.source(), 0, settings.apply(id));
      return new Cargo(id, ResultMessage.of(new Outcome.Failed(event, bad.reason())).encode());
    }
    throw new IOException(readout.source() + " comes from a farm, and cannot be fed to one");
  }
}
