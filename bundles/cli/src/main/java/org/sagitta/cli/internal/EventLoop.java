package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Event;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;

/** Events in memory, tracked round and round in file order with no pause between the rounds. */
final class EventLoop implements Rounds {
  /** Enough that no thread runs dry behind one slow event. */
  static final int IN_FLIGHT_PER_THREAD = 4;

  private final Reconstruction reconstruction;
  private final List<Readout.Complete> events;
  private final int inFlight;
  private final Deque<Promise<TrackedEvent>> results = new ArrayDeque<>();
  private int next;

  EventLoop(Reconstruction reconstruction, List<Readout.Complete> events, int inFlight) {
    this.reconstruction = reconstruction;
    this.events = events;
    this.inFlight = inFlight;
  }

  /** Reads all of a reader's events, and keeps their memory. */
  static List<Readout.Complete> load(EventReader reader) throws IOException, InterruptedException {
    List<Readout.Complete> events = new ArrayList<>();
    try (EventReader.Cursor cursor = reader.open(0)) {
      for (Optional<Readout> next = cursor.next(); next.isPresent(); next = cursor.next()) {
        events.add(complete(next.get()));
      }
    }
    return events;
  }

  /** Returns the event that a file reader has read, or fails with its reason. */
  static Readout.Complete complete(Readout readout) {
    if (readout instanceof Readout.Unreadable bad) {
      throw new CommandFailure(bad.source() + ": " + bad.reason());
    }
    return (Readout.Complete) readout;
  }

  @Override
  public int round() throws InterruptedException {
    for (Readout.Complete event : events) {
      while (results.size() < inFlight) {
        submitNext();
      }
      Throwable failure = results.remove().getFailure();
      if (failure != null) {
        throw new CommandFailure(event.source() + ": " + event.explain(failure));
      }
    }
    return events.size();
  }

  @Override
  public void drain() throws InterruptedException {
    while (!results.isEmpty()) {
      results.remove().getFailure();
    }
  }

  private void submitNext() {
    Readout.Complete event = events.get(next);
    next = (next + 1) % events.size();
    results.add(reconstruction.submit(new Event(event.id(), event.clusters())));
  }
}
