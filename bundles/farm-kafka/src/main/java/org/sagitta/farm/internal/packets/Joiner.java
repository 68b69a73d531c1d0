package org.sagitta.farm.internal.packets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.farm.internal.broker.Browser;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Puts together the parcels of one partition. It gives none that lacks a packet, as does one whose
 * sender died, or whose start was not read. One thread calls it.
 */
public final class Joiner {
  private static final Logger LOG = LoggerFactory.getLogger(Joiner.class);

  private final IntFunction<ByteBuffer> memory;
  private final Map<Long, Parcel> open = new HashMap<>();

  /** Takes a source of buffers, each with just so many bytes remaining from position 0. */
  public Joiner(IntFunction<ByteBuffer> memory) {
    this.memory = memory;
  }

  /** Reads the parcel whose first packet lies at an offset, if all of it is there. */
  public static Optional<Parcel> parcelAt(Browser browser, TopicPartition partition, long offset)
      throws IOException {
    Joiner joiner = new Joiner(ByteBuffer::allocate);
    List<Parcel> found = new ArrayList<>();
    browser.scan(
        partition,
        offset,
        packet -> {
          if (packet.offset() == offset || Label.of(packet).start() > 0) {
            joiner.add(packet).ifPresent(found::add);
          }
          return found.isEmpty();
        });
    return found.stream().findFirst();
  }

  /** Takes the partition's next packet, and returns the parcel that it completes. */
  public Optional<Parcel> add(ConsumerRecord<String, ByteBuffer> packet) {
    try {
      return add(Label.of(packet), packet.value());
    } catch (IOException e) {
      LOG.warn(
          "{}-{}, offset {}, is skipped: {}",
          packet.topic(),
          packet.partition(),
          packet.offset(),
          e.getMessage());
      return Optional.empty();
    }
  }

  private Optional<Parcel> add(Label label, ByteBuffer bytes) {
    if (label.start() == 0) {
      open.computeIfAbsent(
          label.parcel(),
          id -> new Parcel(label.position(), label.note(), memory.apply(label.size())));
    }
    Parcel parcel = open.get(label.parcel());
    if (parcel == null
        || parcel.bytes().position() != label.start()
        || parcel.bytes().limit() != label.size()
        || parcel.bytes().put(bytes).hasRemaining()) {
      return Optional.empty();
    }
    open.remove(label.parcel());
    parcel.bytes().flip();
    return Optional.of(parcel);
  }

  /** Gives up the unfinished parcels before a position. */
  public void dropBefore(long position) {
    open.values().removeIf(parcel -> parcel.position() < position);
  }

  /** Returns the memory that unfinished parcels take. */
  public long openBytes() {
    return open.values().stream().mapToLong(parcel -> parcel.bytes().limit()).sum();
  }
}
