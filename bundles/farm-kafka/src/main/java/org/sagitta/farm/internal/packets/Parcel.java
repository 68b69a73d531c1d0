package org.sagitta.farm.internal.packets;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.farm.internal.broker.Brokers;

/**
 * A message of any size, which travels as packets on one partition.
 *
 * @param position that of the event which it concerns
 * @param note a few words about it, such as the hash of the event's settings
 */
public record Parcel(long position, String note, ByteBuffer bytes) {
  /** Leaves room for the headers within the 1 MiB that brokers and clients allow by default. */
  static final int PACKET_BYTES = 1_000_000;

  private static final int NOTE_CHARS = 4000;

  /** Returns its packets, which must be sent in this order. */
  public List<ProducerRecord<String, byte[]>> packets(TopicPartition partition) {
    long id = ThreadLocalRandom.current().nextLong();
    String brief = note.substring(0, Math.min(note.length(), NOTE_CHARS));
    int size = bytes.remaining();
    List<ProducerRecord<String, byte[]>> packets = new ArrayList<>();
    int start = 0;
    do {
      int length = Math.min(PACKET_BYTES, size - start);
      var packet =
          Brokers.record(
              partition, Long.toString(position), bytes.slice(bytes.position() + start, length));
      new Label(id, position, size, start, brief).putOn(packet);
      packets.add(packet);
      start += length;
    } while (start < size);
    return packets;
  }
}
