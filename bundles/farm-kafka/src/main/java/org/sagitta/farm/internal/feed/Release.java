package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.farm.internal.control.Ledger;
import org.sagitta.farm.internal.control.Totals;

/** Tells the reader which of its events the low-water mark has passed. */
final class Release implements Chore.Step {
  private static final Duration REST = Duration.ofMillis(250);

  private final Ledger ledger;
  private final LongConsumer acknowledge;

  /** What turns a position in the farm into one in the reader. */
  private final long shift;

  private final long lostBefore;
  private volatile long mark;
  private volatile boolean lossy;

  Release(Ledger ledger, FeedState start, LongConsumer acknowledge) throws IOException {
    this.ledger = ledger;
    this.acknowledge = acknowledge;
    shift = start.readerPosition() - start.fed();
    lostBefore = ledger.totals().tally().lost();
  }

  @Override
  public Duration run() throws IOException {
    Totals totals = ledger.totals();
    // The source may have the only copy of an event that the brokers have lost.
    if (totals.tally().lost() > lostBefore) {
      lossy = true;
      throw new IOException(
          "the brokers have lost events, so the source is told to release no more");
    }
    if (totals.lowWaterMark() > mark && totals.lowWaterMark() + shift > 0) {
      acknowledge.accept(totals.lowWaterMark() + shift - 1);
    }
    mark = totals.lowWaterMark();
    return REST;
  }

  /** Waits until all events before a position are released, or until told to stop. */
  void await(long fed, BooleanSupplier stop) throws IOException, InterruptedException {
    while (mark < fed && !stop.getAsBoolean()) {
      if (lossy) {
        throw new IOException("the brokers have lost events before they were tracked");
      }
      Thread.sleep(REST.toMillis());
    }
  }
}
