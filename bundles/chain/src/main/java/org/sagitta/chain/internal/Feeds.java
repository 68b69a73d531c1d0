package org.sagitta.chain.internal;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;

/** The readers of one run, and the way of their events into its queue. */
final class Feeds implements Feed.Intake {
  private final Parts parts;
  private final FlightQueue queue;
  private final Flow flow;
  private final Consumer<Throwable> onBroken;

  // Concurrent, since readers come and go on the framework's threads.
  private final Map<EventReader, Feed> feeds = new ConcurrentHashMap<>();

  /** The readers whose name another has. Sinks could not tell their positions apart. */
  private final Map<EventReader, String> refused = new LinkedHashMap<>();

  Feeds(Parts parts, FlightQueue queue, Flow flow, Consumer<Throwable> onBroken) {
    this.parts = parts;
    this.queue = queue;
    this.flow = flow;
    this.onBroken = onBroken;
  }

  /**
   * Adds readers in one step, so that the run does not end with the first of them.
   *
   * @return false if the run reads no more
   */
  synchronized boolean addAll(List<EventReader> readers) {
    if (queue.isClosed()) {
      return false;
    }
    readers.forEach(this::add);
    return true;
  }

  private void add(EventReader reader) {
    String name;
    try {
      name = reader.name();
    } catch (RuntimeException e) {
      broke(new IOException("a reader cannot give its name: " + e, e));
      return;
    }
    if (feeds.values().stream().anyMatch(other -> other.name().equals(name))) {
      refused.put(reader, name);
      parts
          .faults()
          .raise(
              Faults.NAMESAKE + name, "a second reader has the name " + name + ", and is not read");
    } else {
      Feed feed = new Feed(reader, name, this, parts.faults());
      feeds.put(reader, feed);
      feed.start();
    }
  }

  void remove(EventReader reader) {
    Feed feed = feeds.remove(reader);
    if (feed != null) {
      feed.close(parts.config().get().replaceSeconds());
    }
    reconsiderAllBut(reader);
  }

  /** A reader that was refused for its name succeeds the one that had it. */
  private synchronized void reconsiderAllBut(EventReader gone) {
    refused.values().forEach(name -> parts.faults().clear(Faults.NAMESAKE + name));
    refused.remove(gone);
    List<EventReader> waiting = List.copyOf(refused.keySet());
    refused.clear();
    addAll(waiting);
  }

  /** Ends the feeds, once the queue is closed. */
  void close() {
    List<EventReader> open;
    synchronized (this) {
      open = List.copyOf(feeds.keySet());
    }
    open.forEach(this::remove);
  }

  boolean isEmpty() {
    return feeds.isEmpty();
  }

  void acknowledge() {
    feeds.values().forEach(feed -> feed.acknowledge(parts.sinks().firstUndurable(feed.name()) - 1));
  }

  @Override
  public Flow flow() {
    return flow;
  }

  @Override
  public long awaitStart(String reader, boolean replays) throws IOException, InterruptedException {
    long firstUndurable = parts.sinks().awaitStart(reader, replays);
    return Math.max(firstUndurable, parts.nextPositions().getOrDefault(reader, 0L));
  }

  @Override
  public boolean awaitRoom() throws InterruptedException {
    return queue.awaitRoom();
  }

  @Override
  public void admit(Readout readout, Position position) throws InterruptedException {
    boolean admitted = false;
    try {
      admitted = queue.admit(departure(readout, position));
    } finally {
      if (admitted) {
        parts.nextPositions().put(position.reader(), position.index() + 1);
      } else if (readout instanceof Readout.Complete event) {
        event.release().run();
      } else if (readout instanceof Readout.Stamped stamped) {
        stamped.event().release().run();
      }
    }
  }

  /** Waits for what an event needs, and returns how to start it. */
  private Supplier<Flight> departure(Readout readout, Position position)
      throws InterruptedException {
    if (readout instanceof Readout.Settled settled) {
      return () -> new Flight.Settled(settled.outcome());
    }
    Reconstruction service = parts.reconstruction().await();
    boolean withSegments = parts.sinks().wantSegments();
    return () -> Flight.start(readout, position, service, withSegments);
  }

  @Override
  public synchronized void ended() {
    // With no reader at all, one is being replaced, and the run waits for it.
    if (!feeds.isEmpty() && feeds.values().stream().allMatch(Feed::hasEnded)) {
      queue.close();
    }
  }

  @Override
  public void broke(Throwable reason) {
    onBroken.accept(reason);
  }
}
