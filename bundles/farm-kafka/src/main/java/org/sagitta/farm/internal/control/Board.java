package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * A copy of the compacted partition on which anybody posts values under keys. Any thread may call.
 */
public final class Board {
  private static final String MAGIC = "SGB1";

  /**
   * A value that stands.
   *
   * @param name its key, less the prefix that was asked for
   * @param offset orders the posts
   * @param <T> what the value is read as
   */
  public record Post<T>(String name, long offset, T value) {}

  private final Brokers brokers;
  private final TopicPartition partition;
  private final NavigableMap<String, Post<ByteBuffer>> posts = new TreeMap<>();
  private long end;

  Board(Brokers brokers) {
    this.brokers = brokers;
    partition = brokers.layout().partition(Topic.CONTROL, 0);
  }

  /** Starts a value. */
  static WireWriter value() {
    return new WireWriter(MAGIC);
  }

  /** Reads all that has been posted so far, and returns a number that grows with each post. */
  public synchronized long refresh() throws IOException {
    end = Math.max(end, brokers.browser().scan(partition, end, this::take));
    return end;
  }

  private boolean take(ConsumerRecord<String, ByteBuffer> record) {
    String key = String.valueOf(record.key());
    if (record.value() == null) {
      posts.remove(key);
    } else {
      ByteBuffer copy = ByteBuffer.wrap(Brokers.bytesOf(record.value()));
      posts.put(key, new Post<>(key, record.offset(), copy));
    }
    return true;
  }

  /** Returns the posts whose keys have a prefix, oldest first, as of the last refresh. */
  synchronized <T> List<Post<T>> all(String prefix, WireReader.Item<T> item) throws IOException {
    List<Post<T>> found = new ArrayList<>();
    for (Post<ByteBuffer> post : posts.subMap(prefix, prefix + Character.MAX_VALUE).values()) {
      found.add(new Post<>(post.name.substring(prefix.length()), post.offset, read(post, item)));
    }
    found.sort(Comparator.comparingLong(Post::offset));
    return found;
  }

  /** Returns the value of a key, as of the last refresh. */
  synchronized <T> Optional<T> get(String key, WireReader.Item<T> item) throws IOException {
    Post<ByteBuffer> post = posts.get(key);
    return post == null ? Optional.empty() : Optional.of(read(post, item));
  }

  private <T> T read(Post<ByteBuffer> post, WireReader.Item<T> item) throws IOException {
    try {
      WireReader in = new WireReader(post.value, MAGIC);
      return in.end(item.read(in));
    } catch (WireException | IllegalArgumentException e) {
      throw new IOException(partition + ", key " + post.name + ": " + e.getMessage(), e);
    }
  }

  /** Posts a value, and returns once it is safe. */
  void post(String key, WireWriter value) {
    brokers.write(List.of(record(key, value)));
  }

  /** Returns the record that would post a value, for a transaction of the caller's. */
  ProducerRecord<String, byte[]> record(String key, WireWriter value) {
    return Brokers.record(partition, key, value.finish());
  }

  /** Starts taking a key's value away. */
  Future<?> remove(String key) {
    return brokers.send(Brokers.record(partition, key, null));
  }
}
