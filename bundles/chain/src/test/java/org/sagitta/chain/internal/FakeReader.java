package org.sagitta.chain.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Readout;

/** A reader whose event numbers are its positions. */
final class FakeReader implements EventReader {
  boolean replays = true;
  final List<Long> opened = new CopyOnWriteArrayList<>();
  final List<Long> acknowledged = new CopyOnWriteArrayList<>();
  final AtomicInteger unreleased = new AtomicInteger();
  final AtomicInteger openCursors = new AtomicInteger();
  volatile @Nullable Flow flow;
  List<String> missing = List.of();
  Clusters clusters = clusters(1);
  long unreadableAt = -1;
  volatile long brokenAt = -1;
  long silentAt = -1;
  long hungAt = -1;
  long lostBelow;
  final Semaphore hang = new Semaphore(0);

  private final String name;
  private final long size;
  private volatile @Nullable Thread thread;

  FakeReader(String name, long size) {
    this.name = name;
    this.size = size;
  }

  static Clusters clusters(int count) {
    return Clusters.ofRecords(Frame.LOCAL, ByteBuffer.allocate(count * Clusters.RECORD_BYTES));
  }

  /** Returns whether the thread that reads is held back, by the chain or by a silent source. */
  boolean waits() {
    return thread != null && thread.getState() == Thread.State.WAITING;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean replays() {
    return replays;
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.of(size);
  }

  @Override
  public Cursor open(long start, Flow given) {
    flow = given;
    return open(start);
  }

  @Override
  public Cursor open(long start) {
    thread = Thread.currentThread();
    opened.add(start);
    openCursors.incrementAndGet();
    return new Cursor() {
      private long position = Math.max(start, lostBelow);

      @Override
      public Optional<Readout> next() throws IOException, InterruptedException {
        return position < size ? Optional.of(read(position++)) : Optional.empty();
      }

      @Override
      public long skipped() {
        return position == lostBelow + 1 ? lostBelow - start : 0;
      }

      @Override
      public void acknowledge(long durable) {
        acknowledged.add(durable);
      }

      @Override
      public void close() {
        openCursors.decrementAndGet();
      }
    };
  }

  private Readout read(long position) throws IOException, InterruptedException {
    EventId id = EventId.of(0, position);
    if (position == brokenAt) {
      throw new IOException("the link is down");
    } else if (position == silentAt) {
      new CountDownLatch(1).await();
    } else if (position == hungAt) {
      hang.acquireUninterruptibly();
    } else if (position == unreadableAt) {
      return new Readout.Unreadable(id, name, "line 3: truncated");
    }
    unreleased.incrementAndGet();
    return new Readout.Complete(
        id, name, clusters, i -> "line " + i, unreleased::decrementAndGet, missing);
  }
}
