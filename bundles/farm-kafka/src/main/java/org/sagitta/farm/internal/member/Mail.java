package org.sagitta.farm.internal.member;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.packets.Joiner;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.farm.internal.reduce.Message;
import org.sagitta.farm.internal.reduce.Rounds;
import org.sagitta.support.wire.WireException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries the messages of reductions. A member reads the common partition and one of the others.
 */
final class Mail implements Rounds.Post, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Mail.class);
  private static final Duration POLL = Duration.ofMillis(100);
  private static final String TO_ALL = "";

  private final Brokers brokers;
  private final String me;
  private final Consumer<String, ByteBuffer> consumer;
  private final Joiner joiner = new Joiner(ByteBuffer::allocate);

  Mail(Brokers brokers, String me) {
    this.brokers = brokers;
    this.me = me;
    // Rounds from before its time do not concern it.
    consumer =
        brokers.clients().consumer(Map.of("auto.offset.reset", "latest", "fetch.max.wait.ms", 500));
    consumer.assign(List.of(partitionOf(TO_ALL), partitionOf(me)));
  }

  private TopicPartition partitionOf(String member) {
    int shared = Topic.REDUCE.partitions(brokers.layout().lanes()) - 1;
    int number = member.equals(TO_ALL) ? 0 : 1 + Math.floorMod(member.hashCode(), shared);
    return brokers.layout().partition(Topic.REDUCE, number);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A round copes with a lost message.
  public void send(String member, Message message) {
    // The time stands in for a position, so that the parcels of a dead sender can be dropped.
    Parcel parcel = new Parcel(System.currentTimeMillis(), member, message.encode());
    try {
      parcel.packets(partitionOf(member)).forEach(brokers::send);
    } catch (KafkaException e) {
      LOG.debug("A reduction will miss a message", e);
    }
  }

  @Override
  public void broadcast(Message message) {
    send(TO_ALL, message);
  }

  /** Waits briefly, and returns the messages that have come for this member. */
  List<Message> receive() {
    consumer.assignment().forEach(consumer::position);
    List<Message> messages = new ArrayList<>();
    for (ConsumerRecord<String, ByteBuffer> packet : consumer.poll(POLL)) {
      Parcel parcel = joiner.add(packet).orElse(null);
      try {
        if (parcel != null && (parcel.note().equals(TO_ALL) || parcel.note().equals(me))) {
          messages.add(Message.decode(parcel.bytes()));
        }
      } catch (WireException e) {
        LOG.warn("A reduction's message is skipped: {}", e.getMessage());
      }
    }
    joiner.dropBefore(System.currentTimeMillis() - Rounds.MEMORY.toMillis());
    return messages;
  }

  @Override
  public void close() {
    Clients.close(consumer, Duration.ZERO);
  }
}
