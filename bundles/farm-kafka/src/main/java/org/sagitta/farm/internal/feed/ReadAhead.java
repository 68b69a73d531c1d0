package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.farm.Source;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Clients;

/** Reads and packs events on a thread of its own, while the feeder sends the earlier ones. */
final class ReadAhead implements Flow, AutoCloseable {
  private static final long MAX_BYTES = 16_000_000;

  /** Keeps a batch's record in the index well below the size of a packet. */
  private static final int MAX_EVENTS = 10_000;

  private final Source source;
  private final EventReader.Cursor cursor;
  private final Thread thread = Chore.daemon("reader", this::read);
  private final List<Cargo> packed = new ArrayList<>();
  private long bytes;
  private long skipped;
  private long heldNanos;
  private long heldSince;
  private boolean stopping;
  private boolean over;
  private boolean reachedTheEnd;
  private @Nullable Throwable failure;

  /**
   * The events read since the last batch.
   *
   * @param skipped the positions among them that the reader has passed over
   * @param last whether no more will come
   * @param ended whether that is because the reader has no more
   */
  record Batch(List<Cargo> events, long skipped, boolean last, boolean ended) {}

  ReadAhead(Source source, long position) throws IOException {
    this.source = source;
    cursor = source.reader().open(position, this);
    thread.start();
  }

  private void read() {
    try {
      while (awaitRoom()) {
        Optional<Readout> next = cursor.next();
        // An interrupted read may look like a damaged event, which it is not.
        if (next.isEmpty() || (isStopping() && next.get() instanceof Readout.Unreadable)) {
          end(next.isEmpty() && !isStopping(), null);
          return;
        }
        add(Cargo.of(next.get(), source.settings()), cursor.skipped());
      }
      end(false, null);
    } catch (Throwable reason) {
      end(false, isStopping() ? null : reason);
    }
  }

  private synchronized boolean awaitRoom() throws InterruptedException {
    while (isHeld() && !stopping) {
      wait();
    }
    return !stopping;
  }

  private synchronized void add(Cargo event, long skippedBefore) {
    packed.add(event);
    skipped += skippedBefore;
    bytes += event.bytes().remaining();
    heldSince = System.nanoTime();
    notifyAll();
  }

  private synchronized void end(boolean ofTheReader, @Nullable Throwable reason) {
    over = true;
    reachedTheEnd = ofTheReader;
    failure = reason;
    notifyAll();
  }

  private synchronized boolean isStopping() {
    return stopping;
  }

  /** Waits a while for events. A failure of the reader is thrown once those before it are taken. */
  @SuppressWarnings("WaitNotInLoop") // An empty batch is an answer too.
  synchronized Batch take(Duration patience) throws IOException, InterruptedException {
    if (packed.isEmpty() && failure != null) {
      throw new IOException("the reader has broken: " + Clients.describe(failure), failure);
    } else if (packed.isEmpty() && !over) {
      wait(patience.toMillis());
    }
    heldNanos += isHeld() ? System.nanoTime() - heldSince : 0;
    Batch batch = new Batch(List.copyOf(packed), skipped, over && failure == null, reachedTheEnd);
    packed.clear();
    bytes = 0;
    skipped = 0;
    notifyAll();
    return batch;
  }

  /** Reads no more. What has been read is still given out. */
  synchronized void stop() {
    if (!stopping) {
      stopping = true;
      thread.interrupt();
    }
  }

  void acknowledge(long position) {
    cursor.acknowledge(position);
  }

  @Override
  public long run() {
    return source.run();
  }

  @Override
  public synchronized boolean isHeld() {
    return bytes >= MAX_BYTES || packed.size() >= MAX_EVENTS;
  }

  @Override
  public synchronized long flowingNanos() {
    return (isHeld() ? heldSince : System.nanoTime()) - heldNanos;
  }

  @Override
  public void close() throws IOException {
    stop();
    Chore.awaitEnd(thread);
    cursor.close();
  }
}
