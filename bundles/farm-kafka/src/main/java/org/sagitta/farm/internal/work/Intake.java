package org.sagitta.farm.internal.work;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.control.Retention;
import org.sagitta.farm.internal.packets.Delivery;
import org.sagitta.farm.internal.packets.LaneReader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A worker's place in the consumer group. Its thread polls all the time, so that back-pressure
 * never looks like death; while enough events wait, it polls with its lanes paused.
 */
final class Intake implements ConsumerRebalanceListener {
  private static final Logger LOG = LoggerFactory.getLogger(Intake.class);
  private static final long WAITING_BYTES = 24_000_000;
  private static final int WAITING_EVENTS = 64;
  private static final Duration TO_LEAVE = Duration.ofSeconds(2);

  /** An event that waits to be tracked. */
  record Item(Lane lane, Delivery event) {}

  private final Connection farm;
  private final Outbox outbox;
  private final Consumer<String, ByteBuffer> consumer;
  private final LaneReader reader;
  private final BlockingQueue<Item> waiting = new LinkedBlockingQueue<>();
  private final Map<TopicPartition, OffsetAndMetadata> committed = new HashMap<>();

  // Concurrent, since the threads that save and that reduce look at the lanes too.
  private final Map<TopicPartition, Lane> lanes = new ConcurrentHashMap<>();

  Intake(Connection farm, String worker, Outbox outbox, IntFunction<ByteBuffer> memory) {
    this.farm = farm;
    this.outbox = outbox;
    Map<String, Object> settings = new HashMap<>(LaneReader.CONSUMER_SETTINGS);
    settings.put("group.id", farm.layout().workers());
    settings.put("client.id", worker);
    settings.put("partition.assignment.strategy", CooperativeStickyAssignor.class.getName());
    consumer = farm.brokers().clients().consumer(settings);
    Retention retention = new Retention(farm, Topic.EVENTS);
    reader = new LaneReader(consumer, farm.layout().lanes(), memory, retention);
    consumer.subscribe(Set.of(farm.layout().partition(Topic.EVENTS, 0).topic()), this);
  }

  /**
   * Loads the lanes that are new or are to be read again, polls once, and commits what is saved.
   */
  void poll() throws IOException {
    for (TopicPartition partition : consumer.assignment()) {
      Lane lane = lanes.get(partition);
      if (lane == null || lane.isDropped()) {
        release(Set.of(partition));
        Progress stored = farm.ledger().progress(partition.partition());
        lanes.put(partition, new Lane(stored, farm.layout().lanes()));
        reader.start(partition, stored.position(), stored.offset());
      }
    }
    long bytes = reader.openBytes() + waiting.stream().mapToLong(item -> item.event.bytes()).sum();
    boolean room = bytes < WAITING_BYTES && waiting.size() < WAITING_EVENTS;
    for (Delivery event : reader.poll(lane -> room)) {
      int number = farm.layout().laneOf(event.position());
      Lane lane = lanes.get(farm.layout().partition(Topic.EVENTS, number));
      waiting.add(new Item(Objects.requireNonNull(lane), event));
    }
    commit();
  }

  /** The commits show the lag to Kafka's tools. A new owner goes by the progress itself. */
  private void commit() {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    lanes.forEach(
        (partition, lane) -> offsets.put(partition, new OffsetAndMetadata(lane.saved().offset())));
    if (!offsets.isEmpty() && !offsets.equals(committed)) {
      consumer.commitAsync(offsets, (sent, harmlessFailure) -> {});
      committed.clear();
      committed.putAll(offsets);
    }
  }

  /** Waits a while for an event. Any thread may call. */
  Optional<Item> take(Duration patience) throws InterruptedException {
    return Optional.ofNullable(waiting.poll(patience.toMillis(), TimeUnit.MILLISECONDS));
  }

  /** Returns the lanes that it holds. Any thread may call. */
  Collection<Lane> lanes() {
    return List.copyOf(lanes.values());
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    consumer.pause(partitions);
    partitions.forEach(partition -> consumer.seek(partition, 0)); // Until its progress is loaded.
    if (!partitions.isEmpty()) {
      LOG.info(
          "This worker has {} of {} lanes", consumer.assignment().size(), farm.layout().lanes());
    }
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    release(partitions);
  }

  /** Saves what is done of some lanes. Their events in flight will be done again. */
  private void release(Collection<TopicPartition> partitions) {
    List<Lane> released = partitions.stream().map(lanes::get).filter(Objects::nonNull).toList();
    released.forEach(Lane::drop);
    partitions.forEach(reader::stop);
    waiting.removeIf(item -> item.lane.isDropped());
    outbox.save(released);
    partitions.forEach(lanes::remove);
  }

  /** Saves what is done, and leaves the group. */
  void leave() {
    try {
      lanes().forEach(Lane::drop);
      outbox.save(lanes());
      commit();
    } catch (KafkaException e) {
      outbox.undoOpenTries(lanes());
    } finally {
      lanes.clear();
      Thread.interrupted();
      Clients.close(consumer, TO_LEAVE);
    }
  }
}
