package org.sagitta.farm.internal.broker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.jspecify.annotations.Nullable;

/** A host's way to one farm's topics. Any thread may call; a call throws a KafkaException. */
public final class Brokers implements AutoCloseable {
  private final Clients clients;
  private final Admin admin;
  private final Layout layout;
  private final Browser browser;
  private final Producer<String, byte[]> producer;

  /**
   * A worker in the consumer group.
   *
   * @param lanes those that the group has given it
   */
  public record Seat(String worker, List<Integer> lanes) {}

  private Brokers(Clients clients, Admin admin, Layout layout) {
    this.clients = clients;
    this.admin = admin;
    this.layout = layout;
    browser = new Browser(clients);
    producer = clients.producer(Map.of("linger.ms", 0));
  }

  /** Connects, and makes the farm's topics if they are missing and there are to be any lanes. */
  public static Brokers connect(Clients clients, String farm, int lanes, int replicas)
      throws IOException, InterruptedException {
    Admin admin = clients.admin();
    try {
      if (lanes > 0) {
        Layout.create(admin, farm, lanes, replicas);
        Layout.awaitTopics(admin, farm);
      }
      return new Brokers(clients, admin, Layout.read(admin, farm));
    } catch (IOException | InterruptedException | RuntimeException e) {
      admin.close(Duration.ZERO);
      throw e;
    }
  }

  /** Returns the maker of further clients. */
  public Clients clients() {
    return clients;
  }

  /** Returns the farm's topics. */
  public Layout layout() {
    return layout;
  }

  /** Returns what reads them. */
  public Browser browser() {
    return browser;
  }

  /** Starts writing a record. */
  public Future<RecordMetadata> send(ProducerRecord<String, byte[]> record) {
    return producer.send(record);
  }

  /** Writes records of one partition, and returns the first one's offset once all are safe. */
  public long write(List<ProducerRecord<String, byte[]>> records) {
    List<Future<RecordMetadata>> answers = records.stream().map(producer::send).toList();
    return answers.stream().map(Clients::await).toList().get(0).offset();
  }

  /** Returns the offset behind a partition's last record, even one in an open transaction. */
  public long highWaterMark(TopicPartition partition) {
    var ends = admin.listOffsets(Map.of(partition, OffsetSpec.latest()));
    return Clients.await(ends.partitionResult(partition)).offset();
  }

  /** Returns the members of the workers' group, in order of their names. */
  public List<Seat> seats() {
    Map<String, ConsumerGroupDescription> groups;
    try {
      groups = Clients.await(admin.describeConsumerGroups(Set.of(layout.workers())).all());
    } catch (GroupIdNotFoundException nobodyHasJoinedYet) {
      return List.of();
    }
    return groups.values().stream()
        .flatMap(group -> group.members().stream())
        .map(member -> new Seat(member.clientId(), lanesOf(member)))
        .sorted(Comparator.comparing(Seat::worker))
        .toList();
  }

  private static List<Integer> lanesOf(MemberDescription member) {
    return member.assignment().topicPartitions().stream()
        .map(TopicPartition::partition)
        .sorted()
        .toList();
  }

  /** Returns a record with a key, and with a value unless it is to remove that key. */
  public static ProducerRecord<String, byte[]> record(
      TopicPartition partition, String key, @Nullable ByteBuffer value) {
    return new ProducerRecord<>(
        partition.topic(), partition.partition(), key, value == null ? null : bytesOf(value));
  }

  /** Returns a copy of a buffer's remaining bytes. */
  public static byte[] bytesOf(ByteBuffer value) {
    byte[] bytes = new byte[value.remaining()];
    value.duplicate().get(bytes);
    return bytes;
  }

  @Override
  public void close() {
    producer.close(Duration.ZERO);
    admin.close(Duration.ZERO);
    browser.close();
  }
}
