package org.sagitta.farm.internal.work;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.packets.Delivery;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One spell of a worker in its group, with clients of its own. Any failure of theirs ends it; the
 * chain then raises the alarm and opens another, which goes on from the saved progress.
 */
final class Shift implements EventReader.Cursor {
  private static final Logger LOG = LoggerFactory.getLogger(Shift.class);
  private static final Duration LOOK = Duration.ofMillis(200);
  private static final Duration BETWEEN_SAVES = Duration.ofSeconds(1);

  private final Supplier<WorkerSettings> settings;
  private final Map<Long, Ticket> tickets;
  private final Unpacker unpacker;
  private final Outbox outbox;
  private final Intake intake;
  private final Thread poller = Chore.daemon("intake", this::poll);
  private final Chore saver;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private Position next;
  private int inFlight;
  private boolean lastWasAlone;
  private volatile boolean closed;

  Shift(
      Connection farm,
      Supplier<WorkerSettings> settings,
      Map<Long, Ticket> tickets,
      Position first) {

    this.settings = settings;
    this.tickets = tickets;
    next = first;
    unpacker = new Unpacker(farm, () -> settings.get().attempts());
    outbox =
        new Outbox(
            farm.brokers().clients().producer(Map.of()), farm.layout(), farm.ledger()::record);
    intake = new Intake(farm, settings.get().name(), outbox, unpacker::buffer);
    poller.start();
    saver =
        new Chore(
            "saver",
            () -> {
              save();
              return BETWEEN_SAVES;
            });
  }

  private void poll() {
    try {
      while (!closed && failure.get() == null) {
        intake.poll();
      }
    } catch (Throwable reason) {
      failure.compareAndSet(null, reason);
    } finally {
      closed = true;
      intake.leave();
    }
  }

  /** Saves the progress of all lanes. If that fails, the shift is over. */
  private void save() {
    try {
      outbox.save(intake.lanes());
    } catch (KafkaException e) {
      failure.compareAndSet(null, e);
    }
  }

  /** Returns the saved progress of the lanes that it holds. */
  List<Progress> progress() {
    return intake.lanes().stream().map(Lane::saved).toList();
  }

  @Override
  public Optional<Readout> next() throws IOException, InterruptedException {
    try {
      while (true) {
        checkAlive();
        Optional<Intake.Item> item = intake.take(LOOK);
        Optional<Readout> readout = item.isPresent() ? admit(item.get()) : Optional.empty();
        if (readout.isPresent()) {
          return readout;
        }
      }
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }

  private void checkAlive() throws IOException {
    Throwable reason = failure.get();
    if (reason != null || closed) {
      throw new IOException(
          reason == null ? "the worker has left" : Clients.describe(reason), reason);
    }
  }

  private Optional<Readout> admit(Intake.Item item) throws IOException, InterruptedException {
    Lane lane = item.lane();
    Lane.Turn turn = lane.turn();
    boolean alone = turn == Lane.Turn.ALONE;
    if (alone || lastWasAlone) {
      awaitNoneInFlight();
    }
    if (lane.isDropped()) {
      return Optional.empty();
    }
    Unpacker.Opened opened = unpacker.open(item, next);
    if (opened.kind() == Ticket.Kind.TRACKED) {
      lane.begin(item.event().position());
    }
    if (turn != Lane.Turn.PLAIN || lastWasAlone) {
      outbox.save(intake.lanes());
    }
    lastWasAlone = alone;
    tickets.put(
        next.index(), new Ticket(this, lane, item.event(), opened.kind(), opened.release()));
    next = new Position(next.reader(), next.index() + 1);
    count(1);
    return Optional.of(opened.readout());
  }

  /** Takes an event's outcome. That of a dropped lane is of no use, as the event is redone. */
  void settle(Ticket ticket, Outcome outcome) {
    try {
      if (!ticket.lane().isDropped()) {
        deliver(ticket, outcome);
      }
    } catch (RuntimeException e) {
      ticket.lane().drop();
      failure.compareAndSet(null, e);
    } finally {
      ticket.release().run();
      count(-1);
    }
  }

  private void deliver(Ticket ticket, Outcome outcome) {
    if (outcome instanceof Outcome.Failed failed && ticket.kind() != Ticket.Kind.EMPTY) {
      if (ticket.kind() == Ticket.Kind.TRACKED
          && ticket.lane().fail() < settings.get().attempts()) {
        ticket.lane().drop(); // The intake reads it again from this event on.
        return;
      }
      LOG.warn("{} goes to the dead letters", EventKey.of(outcome.admission().id()));
      outbox.sendDeadLetter(((Delivery.Arrived) ticket.event()).parcel(), failed.reason());
    }
    outbox.sendResult(ticket.event().position(), outcome, settings.get().sent());
    ticket.lane().finish(ticket.event(), outcome);
  }

  private synchronized void count(int change) {
    inFlight += change;
    notifyAll();
  }

  private synchronized void awaitNoneInFlight() throws IOException, InterruptedException {
    while (inFlight > 0) {
      checkAlive();
      wait(LOOK.toMillis());
    }
  }

  @Override
  public void acknowledge(long position) {
    // A lane's progress says what is safe.
  }

  @Override
  public void close() {
    closed = true;
    Chore.awaitEnd(poller);
    poller.interrupt(); // If it still waits for the brokers.
    saver.close();
    outbox.close();
  }
}
