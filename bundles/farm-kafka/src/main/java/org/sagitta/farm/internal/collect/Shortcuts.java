package org.sagitta.farm.internal.collect;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.sagitta.farm.internal.broker.Layout;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.packets.Delivery;

/**
 * Offsets from which a restarted collector can read without going through all results. They are
 * kept as the commits of a consumer group. The output decides where to go on; these only save time.
 */
final class Shortcuts {
  private static final Duration BETWEEN_COMMITS = Duration.ofSeconds(1);

  /** Results come this far apart at most, where a sink makes nothing durable for long. */
  private static final int MAX_PENDING = 100_000;

  private record Shortcut(long behind, long offset) {}

  private final Consumer<String, ByteBuffer> consumer;
  private final Layout layout;
  private final Deque<Shortcut> pending = new ArrayDeque<>();
  private long lastCommit = System.nanoTime();

  Shortcuts(Consumer<String, ByteBuffer> consumer, Layout layout) {
    this.consumer = consumer;
    this.layout = layout;
  }

  /** Returns an offset that does not lie behind a position's result, given its lane's commit. */
  static long offsetFor(long position, @Nullable OffsetAndMetadata commit) {
    boolean usable =
        commit != null
            && commit.metadata().matches("\\d{1,18}")
            && Long.parseLong(commit.metadata()) < position;
    return commit != null && usable ? commit.offset() : 0;
  }

  void note(Delivery delivery) {
    pending.add(new Shortcut(delivery.position(), delivery.nextOffset()));
    if (pending.size() > MAX_PENDING) {
      pending.remove();
    }
  }

  /** Commits, now and then, the offsets behind the results up to a durable position. */
  void commitIfDue(long durable) {
    if (System.nanoTime() - lastCommit >= BETWEEN_COMMITS.toNanos()) {
      commit(durable);
    }
  }

  void commit(long durable) {
    lastCommit = System.nanoTime();
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    while (!pending.isEmpty() && pending.element().behind <= durable) {
      Shortcut next = pending.remove();
      offsets.put(
          layout.partition(Topic.RESULTS, layout.laneOf(next.behind)),
          new OffsetAndMetadata(next.offset, Long.toString(next.behind)));
    }
    if (!offsets.isEmpty()) {
      consumer.commitAsync(offsets, (sent, harmlessFailure) -> {});
    }
  }
}
