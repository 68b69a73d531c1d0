package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.farm.internal.control.Totals;

/** Tells the reader which of its events the low-water mark has passed. */
final class Release implements Chore.Step {
  private static final Duration REST = Duration.ofMillis(250);

  /** Reads the farm's totals. */
  interface Book {
    Totals totals() throws IOException;
  }

  private final Book book;
  private final LongConsumer acknowledge;

  /**
   * From each of these positions in the farm on, what turns one into the reader's. It grows where
   * the reader skips some. Concurrent, since the feeder's thread adds to it.
   */
  private final NavigableMap<Long, Long> shifts = new ConcurrentSkipListMap<>();

  private final long lostBefore;
  private volatile long released = -1;
  private volatile boolean lossy;

  Release(Book book, FeedState start, LongConsumer acknowledge) throws IOException {
    this.book = book;
    this.acknowledge = acknowledge;
    lostBefore = book.totals().tally().lost();
    note(start);
  }

  /** Notes how far feeding has come. */
  void note(FeedState state) {
    long shift = state.readerPosition() - state.fed();
    if (shifts.isEmpty() || shifts.lastEntry().getValue() != shift) {
      shifts.put(state.fed(), shift);
    }
  }

  @Override
  public Duration run() throws IOException {
    Totals totals = book.totals();
    // The source may have the only copy of an event that the brokers have lost.
    if (totals.tally().lost() > lostBefore) {
      lossy = true;
      throw new IOException(
          "the brokers have lost events, so the source is told to release no more");
    }
    Map.Entry<Long, Long> shift = shifts.floorEntry(totals.lowWaterMark());
    long passed = shift == null ? released : totals.lowWaterMark() + shift.getValue();
    if (passed > Math.max(0, released)) {
      acknowledge.accept(passed - 1);
    }
    released = passed;
    return REST;
  }

  /** Waits until all that was fed is released, or until told to stop. */
  void await(FeedState last, BooleanSupplier stop) throws IOException, InterruptedException {
    while (released < last.readerPosition() && !stop.getAsBoolean()) {
      if (lossy) {
        throw new IOException("the brokers have lost events before they were tracked");
      }
      Thread.sleep(REST.toMillis());
    }
  }
}
