package org.sagitta.farm.internal.broker;

import static java.util.Map.entry;
import static org.apache.kafka.clients.CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.ByteBufferDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.sagitta.support.SettingsException;

/**
 * Makes Kafka's clients. A user's settings override the tuning, and never what delivery rests on.
 */
public final class Clients {
  private static final Map<String, ?> TUNING =
      Map.ofEntries(
          entry("default.api.timeout.ms", 15_000),
          entry("request.timeout.ms", 15_000),
          entry("max.block.ms", 15_000),
          entry("heartbeat.interval.ms", 1000),
          entry("session.timeout.ms", 10_000),
          // A fetch from empty partitions holds up the next one from the same broker.
          entry("fetch.max.wait.ms", 20),
          // What is fetched is used up at once, and dies young.
          entry("fetch.max.bytes", 4 << 20),
          entry("max.partition.fetch.bytes", 4 << 20),
          entry("receive.buffer.bytes", -1),
          entry("send.buffer.bytes", -1),
          entry("enable.metrics.push", false));
  private static final Map<String, ?> READING =
      Map.ofEntries(
          entry("key.deserializer", StringDeserializer.class),
          entry("value.deserializer", ByteBufferDeserializer.class),
          entry("enable.auto.commit", false),
          entry("auto.offset.reset", "none"),
          entry("isolation.level", "read_committed"),
          entry("allow.auto.create.topics", false));
  private static final Map<String, ?> WRITING =
      Map.ofEntries(
          entry("key.serializer", StringSerializer.class),
          entry("value.serializer", ByteArraySerializer.class),
          entry("acks", "all"),
          entry("max.request.size", Topic.STATE_BYTES),
          entry("enable.idempotence", true));

  private final Map<String, Object> common = new HashMap<>(TUNING);

  /**
   * Takes the brokers' addresses, and the user's own settings for Kafka, such as TLS and SASL.
   *
   * @throws SettingsException if Kafka refuses one of those, which no further try would cure
   */
  public Clients(List<String> brokers, Map<String, ?> passedThrough) {
    common.putAll(passedThrough);
    common.put(BOOTSTRAP_SERVERS_CONFIG, brokers);
    try {
      inThisBundle(() -> new ConsumerConfig(with(READING, Map.of())));
      inThisBundle(() -> new ProducerConfig(with(WRITING, Map.of())));
    } catch (KafkaException e) {
      throw new SettingsException("kafka", describe(e));
    }
  }

  /** Returns a new consumer, which never moves or commits an offset by itself. */
  public Consumer<String, ByteBuffer> consumer(Map<String, ?> own) {
    return inThisBundle(() -> new KafkaConsumer<>(with(READING, own)));
  }

  /** Returns a new producer, whose writes keep their order and wait for all replicas. */
  public Producer<String, byte[]> producer(Map<String, ?> own) {
    return inThisBundle(() -> new KafkaProducer<>(with(WRITING, own)));
  }

  Admin admin() {
    return inThisBundle(() -> Admin.create(common));
  }

  private Map<String, Object> with(Map<String, ?> fixed, Map<String, ?> own) {
    Map<String, Object> settings = new HashMap<>(common);
    settings.putAll(fixed);
    settings.putAll(own);
    return settings;
  }

  /** Kafka loads classes by name from the context class loader, which its threads inherit. */
  private static <T> T inThisBundle(Supplier<T> make) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(Clients.class.getClassLoader());
    try {
      return make.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  /** Closes a consumer, and waits no longer than this for the brokers. */
  public static void close(Consumer<?, ?> consumer, Duration patience) {
    consumer.close(CloseOptions.timeout(patience));
  }

  /** Waits for an answer from the brokers, and throws their refusal as their other calls do. */
  public static <T> T await(Future<T> answer) {
    try {
      return answer.get();
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof KafkaException refusal ? refusal : new KafkaException(e);
    }
  }

  /** Words a failure by its first cause, since Kafka wraps that in general remarks. */
  public static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof KafkaException && cause != null
        ? describe(cause)
        : Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
