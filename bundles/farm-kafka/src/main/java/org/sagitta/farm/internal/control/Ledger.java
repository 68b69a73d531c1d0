package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Browser;
import org.sagitta.farm.internal.broker.Layout;
import org.sagitta.farm.internal.broker.Topic;

/** The states of which only the latest counts, each in a compacted partition of its own. */
public final class Ledger {
  private static final String KEY = "latest";

  private final Browser browser;
  private final Layout layout;
  private final TopicPartition feed;
  private final TopicPartition totals;

  Ledger(Brokers brokers) {
    browser = brokers.browser();
    layout = brokers.layout();
    feed = layout.partition(Topic.CONTROL, 1);
    totals = layout.partition(Topic.CONTROL, 2);
  }

  /** Reads the feeder's state. */
  public FeedState feedState() throws IOException {
    Optional<ByteBuffer> last = browser.last(feed);
    return last.isEmpty() ? FeedState.NONE : FeedState.decode(last.get());
  }

  /** Reads a lane's progress. */
  public Progress progress(int lane) throws IOException {
    Optional<ByteBuffer> last = browser.last(layout.partition(Topic.PROGRESS, lane));
    return last.isEmpty() ? Progress.start(lane) : Progress.decode(last.get());
  }

  /** Reads the totals. */
  public Totals totals() throws IOException {
    Optional<ByteBuffer> last = browser.last(totals);
    return last.isEmpty() ? Totals.none() : Totals.decode(last.get());
  }

  /** Returns the record that stores the feeder's state. */
  public ProducerRecord<String, byte[]> record(FeedState state) {
    return Brokers.record(feed, KEY, state.encode());
  }

  /** Returns the record that stores a lane's progress. */
  public ProducerRecord<String, byte[]> record(Progress progress) {
    TopicPartition lane = layout.partition(Topic.PROGRESS, layout.laneOf(progress.position()));
    return Brokers.record(lane, KEY, progress.encode());
  }

  /** Returns the record that stores the totals. */
  public ProducerRecord<String, byte[]> record(Totals latest) {
    return Brokers.record(totals, KEY, latest.encode());
  }
}
