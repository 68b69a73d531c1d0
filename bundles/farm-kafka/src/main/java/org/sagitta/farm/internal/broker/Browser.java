package org.sagitta.farm.internal.broker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/** Looks things up in partitions. Any thread may call, and every call waits for the brokers. */
public final class Browser {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  /** Takes records in turn. */
  @FunctionalInterface
  public interface Visitor {
    /** Returns whether to go on. */
    boolean visit(ConsumerRecord<String, ByteBuffer> record) throws IOException;
  }

  private final Consumer<String, ByteBuffer> consumer;

  /** All stay assigned, since the consumer would forget where the others' leaders are. */
  private final Set<TopicPartition> seen = new HashSet<>();

  Browser(Clients clients) {
    consumer = clients.consumer(Map.of("auto.offset.reset", "earliest"));
  }

  /** Visits the records from an offset to the present end, and returns that end. */
  public synchronized long scan(TopicPartition partition, long from, Visitor visitor)
      throws IOException {
    long end = end(partition);
    scan(partition, from, end, visitor);
    return end;
  }

  /** Returns the value of a partition's last record. */
  public synchronized Optional<ByteBuffer> last(TopicPartition partition) throws IOException {
    long end = end(partition);
    List<ByteBuffer> values = new ArrayList<>();
    // Markers of transactions, and aborted records, take up offsets too.
    for (long span = 2, from = end; values.isEmpty() && from > 0; span *= 8) {
      from = Math.max(0, end - span);
      scan(partition, from, end, record -> values.add(record.value()));
    }
    return values.stream().reduce((earlier, later) -> later);
  }

  /** Returns the offset behind the last record that can be read. */
  public synchronized long end(TopicPartition partition) {
    if (seen.add(partition)) {
      consumer.assign(seen);
      consumer.seek(partition, 0);
      consumer.pause(seen);
    }
    return Objects.requireNonNull(consumer.endOffsets(Set.of(partition)).get(partition));
  }

  private void scan(TopicPartition partition, long from, long end, Visitor visitor)
      throws IOException {
    consumer.seek(partition, from);
    consumer.resume(Set.of(partition));
    try {
      long lastHeard = System.nanoTime();
      while (consumer.position(partition) < end) {
        for (ConsumerRecord<String, ByteBuffer> record : consumer.poll(POLL)) {
          if (record.offset() >= end || !visitor.visit(record)) {
            return;
          }
          lastHeard = System.nanoTime();
        }
        if (System.nanoTime() - lastHeard > PATIENCE.toNanos()) {
          throw new TimeoutException("the brokers do not give the records of " + partition);
        }
      }
    } finally {
      consumer.pause(Set.of(partition));
    }
  }

  void close() {
    consumer.wakeup();
    synchronized (this) {
      Clients.close(consumer, Duration.ZERO);
    }
  }
}
