package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.support.AlarmBoard;

/**
 * Writes records and the feeder's state as one. So workers never see part of an event, a restarted
 * feeder knows just what the farm has, and Kafka lets only the newest feeder write.
 */
final class Transactions implements AutoCloseable {
  private static final String ALARM = "farm.feeder";
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

  /** What a transaction does. */
  @FunctionalInterface
  interface Step {
    /** Adds records, and returns the next state. It may be called again for the same state. */
    FeedState from(FeedState state, List<ProducerRecord<String, byte[]>> records)
        throws IOException;
  }

  private final Connection farm;
  private final BooleanSupplier stop;
  private final String feeder = UUID.randomUUID().toString();
  private @Nullable Producer<String, byte[]> producer;
  private @Nullable FeedState state;

  Transactions(Connection farm, BooleanSupplier stop) {
    this.farm = farm;
    this.stop = stop;
  }

  /** Fences off any other feeder, and returns the state from which this one goes on. */
  FeedState takeOver(String reader) throws IOException, InterruptedException {
    return commit((stored, records) -> stored.takenOver(feeder, reader));
  }

  /** Takes a step exactly once, however often the brokers fail, and returns the new state. */
  FeedState commit(Step step) throws IOException, InterruptedException {
    FeedState attempted = null;
    while (true) {
      try {
        FeedState before = producer == null || state == null ? reopen() : state;
        FeedState after = before;
        if (!before.equals(attempted)) {
          List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
          after = step.from(before, records);
          attempted = after;
          write(before, after, records);
        }
        state = after;
        AlarmBoard.shared().clear(ALARM);
        return after;
      } catch (KafkaException e) {
        dropProducer();
        if (stop.getAsBoolean()) {
          throw new IOException("the last events may not have been fed: " + Clients.describe(e), e);
        }
        AlarmBoard.shared().raise(ALARM, Clients.describe(e));
        Thread.sleep(AFTER_FAILURE.toMillis());
      }
    }
  }

  /** A new producer settles whatever the old one left open, so the stored state is final. */
  private FeedState reopen() throws IOException {
    checkOwner(farm.ledger().feedState());
    String id = farm.layout().farm() + ".feeder";
    Producer<String, byte[]> fresh =
        farm.brokers().clients().producer(Map.of("transactional.id", id));
    producer = fresh;
    fresh.initTransactions();
    return checkOwner(farm.ledger().feedState());
  }

  private FeedState checkOwner(FeedState stored) throws IOException {
    if (state != null && !stored.feeder().equals(feeder)) {
      throw new IOException("another feeder has taken over the farm " + farm.layout().farm());
    }
    return stored;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The commit fails if any send has.
  private void write(
      FeedState before, FeedState after, List<ProducerRecord<String, byte[]>> records) {
    if (!after.equals(before)) {
      Producer<String, byte[]> open = Objects.requireNonNull(producer);
      records.add(farm.ledger().record(after));
      open.beginTransaction();
      records.forEach(open::send);
      open.commitTransaction();
    }
  }

  private void dropProducer() {
    if (producer != null) {
      producer.close(Duration.ZERO);
      producer = null;
    }
  }

  @Override
  public void close() {
    dropProducer();
    AlarmBoard.shared().clear(ALARM);
  }
}
