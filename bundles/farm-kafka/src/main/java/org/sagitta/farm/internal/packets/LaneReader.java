package org.sagitta.farm.internal.packets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.EventId;

/**
 * Reads the lanes of a topic, and gives each lane's positions in order, each once, with no gap.
 *
 * <p>A parcel that comes too early is dropped: its sender failed on the one before, and both will
 * be sent again. Only behind records that the brokers have deleted does a gap mean a loss. One
 * thread calls it.
 */
public final class LaneReader {
  /** With one packet from each poll, reading can stop between any two events. */
  public static final Map<String, ?> CONSUMER_SETTINGS = Map.of("max.poll.records", 1);

  private static final Duration POLL = Duration.ofMillis(50);
  private static final Duration HORIZON_REST = Duration.ofSeconds(5);

  private final class Lane {
    final TopicPartition partition;
    final Joiner joiner = new Joiner(memory);
    long position;
    long offset;
    boolean truncated;
    Losses.@Nullable Horizon horizon;
    long nextLook = System.nanoTime();

    Lane(TopicPartition partition, long position, long offset) {
      this.partition = partition;
      this.position = position;
      this.offset = offset;
    }
  }

  private final Consumer<String, ByteBuffer> consumer;
  private final int laneCount;
  private final IntFunction<ByteBuffer> memory;
  private final Losses losses;
  private final Map<TopicPartition, Lane> lanes = new HashMap<>();

  /** Reads with a consumer whose partitions are assigned elsewhere. */
  public LaneReader(
      Consumer<String, ByteBuffer> consumer,
      int laneCount,
      IntFunction<ByteBuffer> memory,
      Losses losses) {
    this.consumer = consumer;
    this.laneCount = laneCount;
    this.memory = memory;
    this.losses = losses;
  }

  /** Starts a lane at a position, whose parcel lies at the offset or behind it. */
  public void start(TopicPartition partition, long position, long offset) {
    lanes.put(partition, new Lane(partition, position, offset));
    consumer.seek(partition, offset);
  }

  /** Forgets a lane. */
  public void stop(TopicPartition partition) {
    lanes.remove(partition);
  }

  /** Returns the memory that unfinished parcels take. */
  public long openBytes() {
    return lanes.values().stream().mapToLong(lane -> lane.joiner.openBytes()).sum();
  }

  /**
   * Polls once, also if no lane is wanted, and returns what that has settled. A parcel that has
   * been begun is always read on.
   */
  public List<Delivery> poll(IntPredicate wanted) throws IOException {
    for (TopicPartition partition : consumer.assignment()) {
      Lane lane = lanes.get(partition);
      if (lane != null && (wanted.test(partition.partition()) || lane.joiner.openBytes() > 0)) {
        consumer.resume(Set.of(partition));
      } else {
        consumer.pause(Set.of(partition));
      }
    }
    List<Delivery> settled = new ArrayList<>();
    try {
      for (ConsumerRecord<String, ByteBuffer> packet : consumer.poll(POLL)) {
        take(packet, settled);
      }
    } catch (OffsetOutOfRangeException deleted) {
      consumer.seekToBeginning(deleted.partitions());
      deleted.partitions().stream()
          .map(lanes::get)
          .filter(Objects::nonNull)
          .forEach(this::truncate);
    }
    for (Lane lane : lanes.values()) {
      if (lane.truncated) {
        lookAtTheEnd(lane, settled);
      }
    }
    return settled;
  }

  private void truncate(Lane lane) {
    lane.truncated = true;
    lane.joiner.dropBefore(Long.MAX_VALUE);
  }

  private void take(ConsumerRecord<String, ByteBuffer> packet, List<Delivery> settled)
      throws IOException {
    Lane lane = lanes.get(new TopicPartition(packet.topic(), packet.partition()));
    Parcel parcel = lane == null ? null : lane.joiner.add(packet).orElse(null);
    if (lane == null || parcel == null) {
      return;
    }
    if (lane.truncated) {
      giveUpBefore(parcel.position(), lane, settled);
    }
    if (parcel.position() == lane.position) {
      lane.truncated = false;
      lane.position += laneCount;
      lane.offset = packet.offset() + 1;
      settled.add(new Delivery.Arrived(parcel, lane.offset));
    }
    lane.joiner.dropBefore(lane.position);
  }

  /** Finds the losses that no later parcel would show. */
  private void lookAtTheEnd(Lane lane, List<Delivery> settled) throws IOException {
    if (lane.horizon == null && System.nanoTime() - lane.nextLook >= 0) {
      lane.horizon = losses.horizon(lane.partition.partition());
    }
    Losses.Horizon horizon = lane.horizon;
    if (horizon != null && consumer.position(lane.partition) >= horizon.offset()) {
      giveUpBefore(horizon.position(), lane, settled);
      lane.horizon = null;
      lane.nextLook = System.nanoTime() + HORIZON_REST.toNanos();
    }
  }

  private void giveUpBefore(long end, Lane lane, List<Delivery> settled) throws IOException {
    List<Long> positions =
        LongStream.iterate(lane.position, lost -> lost < end, lost -> lost + laneCount)
            .boxed()
            .toList();
    if (!positions.isEmpty()) {
      for (EventId id : losses.report(positions)) {
        settled.add(new Delivery.Lost(lane.position, id, lane.offset));
        lane.position += laneCount;
      }
    }
  }
}
