package org.sagitta.chain.internal;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One reader in one run. Only its own threads call it, so the chain can leave it if it hangs. */
final class Feed {
  private static final Logger LOG = LoggerFactory.getLogger(Feed.class);

  /** What a feed delivers to. */
  interface Intake {
    Flow flow();

    /** Waits until it is known where a reader goes on, and returns that position. */
    long awaitStart(String reader, boolean replays) throws IOException, InterruptedException;

    /** Waits until another event may be read, and returns false if none ever may. */
    boolean awaitRoom() throws InterruptedException;

    /** Admits an event. One that comes too late is left for the next run to read again. */
    void admit(Readout readout, Position position) throws InterruptedException;

    /** Says that a feed has read all that it will. */
    void ended();

    /** Says that a source is broken. */
    void broke(Throwable failure);
  }

  private final EventReader reader;
  private final String name;
  private final Intake intake;
  private final Faults faults;
  private final ExecutorService reading = Daemons.executor("sagitta-reader");
  private final ExecutorService notices = Daemons.executor("sagitta-acknowledger");
  private final AtomicBoolean noticeQueued = new AtomicBoolean();
  private final AtomicReference<EventReader.@Nullable Cursor> cursor = new AtomicReference<>();
  private volatile boolean cancelled;
  private volatile boolean givenUp;
  private volatile boolean ended;
  private volatile long durable = -1;
  private long position;

  Feed(EventReader reader, String name, Intake intake, Faults faults) {
    this.reader = reader;
    this.name = name;
    this.intake = intake;
    this.faults = faults;
  }

  String name() {
    return name;
  }

  boolean hasEnded() {
    return ended;
  }

  void start() {
    reading.execute(this::run);
  }

  /** Tells the reader that its events up to a position are durable, if that is news. */
  synchronized void acknowledge(long upTo) {
    if (upTo > durable && cursor.get() != null && !notices.isShutdown()) {
      durable = upTo;
      if (!noticeQueued.getAndSet(true)) {
        notices.execute(this::sendNotice);
      }
    }
  }

  private void sendNotice() {
    noticeQueued.set(false);
    EventReader.Cursor open = cursor.get();
    try {
      if (open != null) {
        open.acknowledge(durable);
      }
    } catch (RuntimeException e) {
      LOG.warn("The reader {} refused an acknowledgement: {}", name, e.toString());
    }
  }

  /** Stops reading and closes the cursor, waiting for each so many seconds. */
  void close(int seconds) {
    cancelled = true;
    reading.shutdownNow();
    if (!Daemons.end(reading, seconds)) {
      givenUp = true;
      LOG.warn("The reader {} gives no answer, and is left behind", name);
    }
    synchronized (this) {
      notices.execute(this::closeCursor);
      notices.shutdown();
    }
    Daemons.end(notices, seconds);
    faults.clear(Faults.READER + name);
  }

  private void closeCursor() {
    EventReader.Cursor open = cursor.getAndSet(null);
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException | RuntimeException e) {
      LOG.warn("Closing the reader {} failed: {}", name, e.toString());
    }
  }

  private void run() {
    try {
      position = intake.awaitStart(name, reader.replays());
      if (position > 0) {
        LOG.info("The reader {} goes on at position {}", name, position);
      }
      readDespiteFaults();
      ended = !cancelled;
      intake.ended();
    } catch (Throwable failure) {
      if (!cancelled) {
        intake.broke(failure);
      }
    }
  }

  private void readDespiteFaults() throws IOException, InterruptedException {
    while (!cancelled) {
      try {
        read();
        return;
      } catch (Throwable failure) {
        if (!cancelled) {
          faults.awaitRetry(Faults.READER + name, failure);
          closeCursor();
        }
      }
    }
  }

  private void read() throws IOException, InterruptedException {
    EventReader.Cursor opened = reader.open(position, intake.flow());
    cursor.set(opened);
    while (!cancelled && intake.awaitRoom() && readOne(opened)) {
      position++;
    }
  }

  /** A method of its own, so that no variable keeps an event's memory while the feed waits. */
  private boolean readOne(EventReader.Cursor from) throws IOException, InterruptedException {
    Optional<Readout> next = from.next();
    faults.clear(Faults.READER + name);
    // An interrupted read may look like a damaged event, which it is not.
    if (next.isEmpty() || givenUp || (cancelled && next.get() instanceof Readout.Unreadable)) {
      return false;
    }
    position += from.skipped();
    intake.admit(next.get(), new Position(name, position));
    return true;
  }
}
