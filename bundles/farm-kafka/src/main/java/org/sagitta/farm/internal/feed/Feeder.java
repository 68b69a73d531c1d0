package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.api.EventId;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.Source;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.farm.internal.control.Stamps;
import org.sagitta.farm.internal.packets.Parcel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Feeds a farm from one source: each batch of events is one transaction. */
public final class Feeder {
  /** The name under which it replies. */
  public static final String NAME = "the feeder";

  private static final Logger LOG = LoggerFactory.getLogger(Feeder.class);
  private static final Duration TICK = Duration.ofMillis(200);

  private final Connection farm;
  private final Source source;
  private final Stamper stamper;

  /** Prepares to feed. */
  public Feeder(Connection farm, Source source) {
    this.farm = farm;
    this.source = source;
    stamper = new Stamper(farm, source.settings());
  }

  /** Does what {@link Farm#feed} says. */
  @SuppressWarnings("try") // The chore only has to end with the block.
  public long feed(BooleanSupplier stop) throws IOException, InterruptedException {
    try (Transactions transactions = new Transactions(farm, stop)) {
      FeedState start = transactions.takeOver(source.reader().name());
      if (start.readerPosition() > 0) {
        LOG.info(
            "The farm has {} events of this input; feeding goes on there", start.readerPosition());
      }
      try (ReadAhead reader = new ReadAhead(source, start.readerPosition())) {
        Release release = new Release(farm.ledger()::totals, start, reader::acknowledge);
        try (Chore releasing = new Chore("release", release)) {
          FeedState last = sendAll(reader, transactions, release, stop);
          if (source.awaitsRelease()) {
            release.await(last, stop);
          }
          return last.fed() - start.fed();
        }
      }
    }
  }

  private FeedState sendAll(
      ReadAhead reader, Transactions transactions, Release release, BooleanSupplier stop)
      throws IOException, InterruptedException {
    while (true) {
      if (stop.getAsBoolean()) {
        reader.stop();
      }
      ReadAhead.Batch batch = reader.take(TICK);
      FeedState state = transactions.commit((before, records) -> add(batch, before, records));
      release.note(state);
      if (batch.last()) {
        return state;
      }
    }
  }

  private FeedState add(
      ReadAhead.Batch batch, FeedState before, List<ProducerRecord<String, byte[]>> records)
      throws IOException {
    List<EventId> ids = batch.events().stream().map(Cargo::id).toList();
    Stamps stamps = before.stamps();
    // A change need not name its run, so it waits until one is known.
    Optional<EventKey> present = ids.stream().findFirst().map(EventKey::of).or(stamps::furthest);
    if (present.isPresent()) {
      stamps = stamper.answerChanges(stamps, present.get().run(), records);
    }
    long position = before.fed();
    for (Cargo event : batch.events()) {
      String hash = stamper.hashFor(event.id(), stamps);
      TopicPartition lane = farm.layout().partition(Topic.EVENTS, farm.layout().laneOf(position));
      records.addAll(new Parcel(position++, hash, event.bytes()).packets(lane));
      stamps = stamps.afterFeeding(EventKey.of(event.id()), hash);
    }
    if (!ids.isEmpty()) {
      records.add(farm.index().record(before.fed(), ids));
    }
    return before.after(ids.size(), batch.skipped(), batch.ended(), stamps);
  }
}
