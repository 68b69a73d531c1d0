package org.sagitta.farm.internal.collect;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.broker.Layout;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.farm.internal.control.Retention;
import org.sagitta.farm.internal.packets.Delivery;
import org.sagitta.farm.internal.packets.LaneReader;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.farm.internal.packets.ResultNote;
import org.sagitta.support.wire.ResultMessage;
import org.sagitta.support.wire.WireException;

/**
 * One pass over the results. It takes from each lane in turn, which restores the feeder's order.
 */
final class Gathering implements EventReader.Cursor {
  private static final long READ_AHEAD_BYTES = 32_000_000;
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);
  private static final Duration TO_CLOSE = Duration.ofSeconds(1);

  private final Connection farm;
  private final Layout layout;
  private final String reader;
  private final boolean follow;
  private final Supplier<List<TrackSink>> sinks;
  private final Consumer<String, ByteBuffer> consumer;
  private final Retention retention;
  private final LaneReader lanes;
  private final Shortcuts shortcuts;
  private final List<Deque<Delivery>> waiting = new ArrayList<>();
  private long position;
  private long lastLook = System.nanoTime();
  private volatile long durable = -1;

  Gathering(Connection farm, Position start, boolean follow, Supplier<List<TrackSink>> sinks) {
    this.sinks = sinks;
    this.farm = farm;
    this.follow = follow;
    layout = farm.layout();
    reader = start.reader();
    position = start.index();
    Map<String, Object> settings = new HashMap<>(LaneReader.CONSUMER_SETTINGS);
    settings.put("group.id", layout.farm() + ".collector");
    consumer = farm.brokers().clients().consumer(settings);
    retention = new Retention(farm, Topic.RESULTS);
    lanes = new LaneReader(consumer, layout.lanes(), ByteBuffer::allocate, retention);
    shortcuts = new Shortcuts(consumer, layout);
    try {
      startLanes();
    } catch (KafkaException e) {
      Clients.close(consumer, Duration.ZERO);
      throw e;
    }
  }

  private void startLanes() {
    consumer.assign(
        IntStream.range(0, layout.lanes())
            .mapToObj(n -> layout.partition(Topic.RESULTS, n))
            .toList());
    Map<TopicPartition, OffsetAndMetadata> commits = consumer.committed(consumer.assignment());
    for (long first = position; first < position + layout.lanes(); first++) {
      TopicPartition lane = layout.partition(Topic.RESULTS, layout.laneOf(first));
      lanes.start(lane, first, Shortcuts.offsetFor(first, commits.get(lane)));
      waiting.add(new ArrayDeque<>());
    }
  }

  @Override
  public synchronized Optional<Readout> next() throws IOException, InterruptedException {
    try {
      Deque<Delivery> due = waiting.get(layout.laneOf(position));
      shortcuts.commitIfDue(durable);
      while (due.isEmpty()) {
        if (!follow && hasEnded()) {
          return Optional.empty();
        }
        poll();
      }
      Outcome outcome = outcomeOf(due.element());
      shortcuts.note(due.remove());
      position++;
      return Optional.of(new Readout.Settled(outcome));
    } catch (InterruptException e) {
      throw new InterruptedException();
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }

  private void poll() throws IOException {
    shortcuts.commitIfDue(durable);
    long held = waiting.stream().flatMap(Deque::stream).mapToLong(Delivery::bytes).sum();
    boolean room = held + lanes.openBytes() < READ_AHEAD_BYTES;
    int due = layout.laneOf(position);
    for (Delivery next : lanes.poll(lane -> lane == due || (room && waiting.get(lane).isEmpty()))) {
      waiting.get(layout.laneOf(next.position())).add(next);
    }
  }

  private boolean hasEnded() throws IOException {
    if (System.nanoTime() - lastLook < BETWEEN_LOOKS.toNanos()) {
      return false;
    }
    FeedState feed = farm.ledger().feedState();
    lastLook = System.nanoTime();
    return feed.ended() && feed.fed() <= position;
  }

  private Outcome outcomeOf(Delivery delivery) throws IOException, InterruptedException {
    Position place = new Position(reader, position);
    if (delivery instanceof Delivery.Lost lost) {
      return retention.marker(lost, place);
    }
    Parcel parcel = ((Delivery.Arrived) delivery).parcel();
    ResultNote note = ResultNote.parse(parcel.note());
    for (TrackSink sink : sinks.get()) {
      note.checkServes(sink);
    }
    TrackingSettings settings = farm.shelf().await(note.settingsHash());
    try {
      return ResultMessage.decode(parcel.bytes()).toOutcome(place, settings);
    } catch (WireException damage) {
      // A newer collector may be able to read it, so it is not passed over.
      throw new IOException(
          "the result at position " + position + ": " + damage.getMessage(), damage);
    }
  }

  @Override
  public void acknowledge(long upTo) {
    durable = upTo;
  }

  @Override
  public void close() {
    consumer.wakeup();
    synchronized (this) {
      try {
        shortcuts.commit(durable);
      } finally {
        Clients.close(consumer, TO_CLOSE);
      }
    }
  }
}
