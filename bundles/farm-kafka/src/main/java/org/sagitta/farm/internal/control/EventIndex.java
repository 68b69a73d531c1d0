package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.api.EventId;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Browser;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/** The run and number of the event at each position, by which a lost one is named. */
public final class EventIndex {
  private static final String MAGIC = "SGI1";

  /** Stands for the run of an event that the index has lost too; its number is its position. */
  private static final long UNKNOWN_RUN = -1;

  private record Batch(long first, List<EventId> events) {
    static Batch of(ConsumerRecord<String, ByteBuffer> record) throws WireException {
      WireReader in = new WireReader(record.value(), MAGIC);
      return in.end(new Batch(in.int64(), in.list(id -> EventId.of(id.int64(), id.int64()))));
    }
  }

  private final Browser browser;
  private final TopicPartition partition;

  EventIndex(Brokers brokers) {
    browser = brokers.browser();
    partition = brokers.layout().partition(Topic.INDEX, 0);
  }

  /** Returns the record of the events from a position on. */
  public ProducerRecord<String, byte[]> record(long first, List<EventId> events) {
    WireWriter out = new WireWriter(MAGIC).int64(first);
    out.list(events, (to, id) -> to.int64(id.run()).int64(id.number()));
    return Brokers.record(partition, Long.toString(first), out.finish());
  }

  /** Looks up the events at some ascending positions. */
  List<EventId> identify(List<Long> positions) throws IOException {
    Map<Long, EventId> found = new LinkedHashMap<>();
    positions.forEach(position -> found.put(position, EventId.of(UNKNOWN_RUN, position)));
    browser.scan(
        partition,
        offsetBefore(positions.get(0)),
        record -> {
          Batch batch = Batch.of(record);
          for (int i = 0; i < batch.events.size(); i++) {
            found.replace(batch.first + i, batch.events.get(i));
          }
          return batch.first <= positions.get(positions.size() - 1);
        });
    return List.copyOf(found.values());
  }

  /** Bisects the partition for an offset from which on a position's batch comes soon. */
  private long offsetBefore(long position) throws IOException {
    long low = 0;
    for (long high = browser.end(partition); high - low > 1; ) {
      long middle = (low + high) / 2;
      List<Batch> next = new ArrayList<>();
      browser.scan(partition, middle, record -> !next.add(Batch.of(record)));
      if (!next.isEmpty() && next.get(0).first <= position) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
