package org.sagitta.farm.internal.work;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Retention;
import org.sagitta.farm.internal.packets.Delivery;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.support.Pool;
import org.sagitta.support.wire.EventMessage;
import org.sagitta.support.wire.ResultMessage;
import org.sagitta.support.wire.WireException;

/** Turns what a lane delivers into an event to track, or into the outcome of one that cannot be. */
final class Unpacker {
  private final Connection farm;
  private final IntSupplier attempts;
  private final Pool<ByteBuffer> memory = new Pool<>(ByteBuffer::allocate);

  Unpacker(Connection farm, IntSupplier attempts) {
    this.farm = farm;
    this.attempts = attempts;
  }

  /** An event as the chain gets it, and what its ticket needs. */
  record Opened(Readout readout, Ticket.Kind kind, Runnable release) {
    static Opened settled(Outcome outcome, Ticket.Kind kind) {
      return new Opened(new Readout.Settled(outcome), kind, () -> {});
    }
  }

  /** Returns memory for a parcel, which is reused once its event is done. */
  ByteBuffer buffer(int size) {
    return memory.take(size).clear().limit(size);
  }

  Opened open(Intake.Item item, Position position) throws IOException, InterruptedException {
    if (item.event() instanceof Delivery.Lost lost) {
      return Opened.settled(
          new Retention(farm, Topic.EVENTS).marker(lost, position), Ticket.Kind.EMPTY);
    }
    Parcel parcel = ((Delivery.Arrived) item.event()).parcel();
    TrackingSettings stamp = farm.shelf().await(parcel.note());
    try {
      if (ResultMessage.isOne(parcel.bytes())) {
        return Opened.settled(
            ResultMessage.decode(parcel.bytes()).toOutcome(position, stamp), Ticket.Kind.EMPTY);
      }
      return open(
          EventMessage.decode(parcel.bytes()),
          parcel,
          stamp,
          position,
          item.lane().tries(parcel.position()));
    } catch (WireException damage) {
      return Opened.settled(farm.damaged(parcel, position, damage), Ticket.Kind.GIVEN_UP);
    }
  }

  private Opened open(
      EventMessage event, Parcel parcel, TrackingSettings stamp, Position position, int tries) {
    if (tries >= attempts.getAsInt()) {
      var admission =
          new Outcome.Admission(
              event.id(),
              position,
              event.source(),
              event.clusters().size(),
              stamp,
              event.missing());
      String reason = "it was begun " + tries + " times, and its last worker died over it";
      return Opened.settled(new Outcome.Failed(admission, reason), Ticket.Kind.GIVEN_UP);
    }
    // Both the chain and the ticket read the buffer, the latter for a dead letter.
    AtomicInteger users = new AtomicInteger(2);
    Runnable release =
        () -> {
          if (users.decrementAndGet() == 0) {
            memory.give(parcel.bytes(), parcel.bytes().capacity());
          }
        };
    var readout =
        new Readout.Complete(
            event.id(),
            event.source(),
            event.clusters(),
            i -> "cluster " + i,
            release,
            event.missing());
    return new Opened(new Readout.Stamped(readout, stamp), Ticket.Kind.TRACKED, release);
  }
}
