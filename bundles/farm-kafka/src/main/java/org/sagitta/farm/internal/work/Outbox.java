package org.sagitta.farm.internal.work;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.farm.internal.broker.Layout;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.farm.internal.packets.ResultNote;
import org.sagitta.support.wire.ResultMessage;

/** Sends a worker's results, and saves a lane's progress only once those before it are safe. */
final class Outbox implements AutoCloseable {
  private final Producer<String, byte[]> producer;
  private final Layout layout;
  private final Function<Progress, ProducerRecord<String, byte[]>> recordOf;
  private final AtomicReference<@Nullable Exception> failure = new AtomicReference<>();

  Outbox(
      Producer<String, byte[]> producer,
      Layout layout,
      Function<Progress, ProducerRecord<String, byte[]>> recordOf) {
    this.producer = producer;
    this.layout = layout;
    this.recordOf = recordOf;
  }

  /** Starts sending the outcome of the event at a position, with what was selected of it. */
  void sendResult(long position, Outcome outcome, Selection selection) {
    ResultNote note = new ResultNote(outcome.admission().settings().hash(), selection.contents());
    // Positions that only the histograms needed stay here; apply drops them.
    boolean withClusters =
        selection.has(Selection.Content.POSITIONS) || selection.has(Selection.Content.EVENT);
    Outcome asSent = withClusters ? outcome : selection.apply(outcome);
    new Parcel(position, note.toString(), ResultMessage.of(asSent).encode())
        .packets(layout.partition(Topic.RESULTS, layout.laneOf(position)))
        .forEach(this::send);
  }

  /** Starts sending an event to the dead letters. Its note gets the reason, behind the hash. */
  void sendDeadLetter(Parcel event, String reason) {
    new Parcel(event.position(), event.note() + " " + reason, event.bytes())
        .packets(layout.partition(Topic.DEAD, 0))
        .forEach(this::send);
  }

  /** Saves what is new of some lanes. After any write has failed, this throws and saves nothing. */
  synchronized void save(Collection<Lane> lanes) {
    Map<Lane, Progress> news = new HashMap<>();
    lanes.forEach(lane -> lane.takeUnsaved().ifPresent(progress -> news.put(lane, progress)));
    if (!news.isEmpty()) {
      flush();
      news.values().forEach(progress -> send(recordOf.apply(progress)));
      flush();
      news.forEach(Lane::markSaved);
    }
  }

  /** Starts undoing the tries that a failure of this worker's own has cut short. */
  void undoOpenTries(Collection<Lane> lanes) {
    lanes.forEach(lane -> lane.withoutOpenTry().map(recordOf).ifPresent(this::send));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback has the failure.
  private void send(ProducerRecord<String, byte[]> record) {
    try {
      producer.send(record, (sent, refusal) -> failure.compareAndSet(null, refusal));
    } catch (KafkaException | IllegalStateException refusal) {
      failure.compareAndSet(null, refusal);
    }
  }

  private void flush() {
    try {
      producer.flush();
    } catch (KafkaException interrupted) {
      failure.compareAndSet(null, interrupted);
    }
    Exception refusal = failure.get();
    if (refusal != null) {
      throw new KafkaException("results cannot be written", refusal);
    }
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }
}
