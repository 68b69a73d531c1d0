package org.sagitta.farm.internal.packets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.EventId;

/** Lane 1 of 4, so its positions are 1, 5, 9 and so on. */
class LaneReaderTest implements Losses {
  private static final TopicPartition LANE = new TopicPartition("f.results", 1);
  private static final int LARGE = 2 * Parcel.PACKET_BYTES + 17;

  private final MockConsumer<String, ByteBuffer> consumer = new MockConsumer<>("none");
  private final LaneReader reader = new LaneReader(consumer, 4, ByteBuffer::allocate, this);
  private final List<Long> reported = new ArrayList<>();
  private Horizon horizon = new Horizon(0, Long.MAX_VALUE);
  private long end;

  @Override
  public Horizon horizon(int lane) {
    return horizon;
  }

  @Override
  public List<EventId> report(List<Long> positions) {
    reported.addAll(positions);
    return positions.stream().map(position -> EventId.of(7, position + 100)).toList();
  }

  @BeforeEach
  void startTheLane() {
    consumer.assign(Set.of(LANE));
    reader.start(LANE, 1, 0);
  }

  private static ByteBuffer content(long position, int size) {
    byte[] bytes = new byte[size];
    new Random(position).nextBytes(bytes);
    return ByteBuffer.wrap(bytes);
  }

  private static List<ProducerRecord<String, byte[]>> packets(long position, int size) {
    return new Parcel(position, "hash", content(position, size)).packets(LANE);
  }

  private void append(List<ProducerRecord<String, byte[]>> packets) {
    for (ProducerRecord<String, byte[]> packet : packets) {
      var record =
          new ConsumerRecord<>(
              LANE.topic(), 1, end++, packet.key(), ByteBuffer.wrap(packet.value()));
      packet.headers().forEach(record.headers()::add);
      consumer.addRecord(record);
    }
  }

  private void deleteBefore(long offset) {
    end = offset;
    consumer.updateBeginningOffsets(Map.of(LANE, offset));
    consumer.setPollException(new OffsetOutOfRangeException(Map.of(LANE, 0L)));
  }

  private List<Delivery> poll() throws IOException {
    return reader.poll(lane -> true);
  }

  private static Delivery arrived(long position, int size, long nextOffset) {
    return new Delivery.Arrived(new Parcel(position, "hash", content(position, size)), nextOffset);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, Parcel.PACKET_BYTES, Parcel.PACKET_BYTES + 1, LARGE})
  void aParcelOfAnySizeArrivesWholeInPacketsThatADefaultBrokerTakes(int size) throws IOException {
    append(packets(1, size));

    assertThat(packets(1, size)).allMatch(packet -> packet.value().length < (1 << 20) - 20_000);
    assertThat(poll()).containsExactly(arrived(1, size, end));
  }

  @Test
  void theMixedPacketsOfADeadSenderAndItsSuccessorGiveOneParcel() throws IOException {
    var dead = packets(1, LARGE);
    var successor = packets(1, LARGE);
    append(List.of(dead.get(0), successor.get(0), dead.get(1), successor.get(1)));
    assertThat(poll()).isEmpty();

    append(successor.subList(2, 3));

    assertThat(poll()).containsExactly(arrived(1, LARGE, end));
    assertThat(reader.openBytes()).isZero();
  }

  @Test
  void repeatsEarlyParcelsHeadlessPacketsAndForeignRecordsArePassedOver() throws IOException {
    append(packets(1, LARGE).subList(1, 3));
    append(List.of(new ProducerRecord<>(LANE.topic(), "key", new byte[3])));
    LongStream.of(1, 9, 1, 5, 9, 5).forEach(position -> append(packets(position, 10)));

    assertThat(poll()).containsExactly(arrived(1, 10, 4), arrived(5, 10, 7), arrived(9, 10, 8));
    assertThat(reported).isEmpty();
  }

  @Test
  void anUnwantedLaneIsPausedButNotInsideAParcel() throws IOException {
    var first = packets(1, LARGE);
    append(first.subList(0, 1));
    poll();
    append(first.subList(1, 3));
    assertThat(reader.poll(lane -> false)).containsExactly(arrived(1, LARGE, 3));

    append(packets(5, 10));

    assertThat(reader.poll(lane -> false)).isEmpty();
    assertThat(consumer.paused()).containsExactly(LANE);
    assertThat(poll()).containsExactly(arrived(5, 10, 4));
  }

  @Test
  void behindDeletedRecordsItGoesOnAtTheBeginningAndNamesTheLosses() throws IOException {
    deleteBefore(50);
    assertThat(poll()).isEmpty();
    append(packets(9, 10));
    append(packets(13, 10));

    assertThat(poll())
        .containsExactly(
            new Delivery.Lost(1, EventId.of(7, 101), 0),
            new Delivery.Lost(5, EventId.of(7, 105), 0),
            arrived(9, 10, 51),
            arrived(13, 10, 52));
  }

  @Test
  void lossesAtTheEndOfALaneAreFoundToo() throws IOException {
    horizon = new Horizon(7, 50);
    deleteBefore(50);

    assertThat(poll()).extracting(Delivery::position).containsExactly(1L, 5L);
    assertThat(reported).containsExactly(1L, 5L);
  }
}
