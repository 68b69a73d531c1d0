package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.packets.Joiner;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.support.AlarmBoard;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * Tracking settings under their hash, and the changes that have been asked for. Either can take
 * many megabytes, so the board only says where it lies. Any thread may call.
 */
public final class Shelf {
  private static final String VERSION = "settings/";
  private static final String CHANGE = "change/";
  private static final String MAGIC = "SGS1";
  private static final int VERSIONS_AT_HAND = 8;
  private static final Duration LOOK = Duration.ofMillis(500);
  private static final String ALARM = "farm.settings";

  private record Wish(long fromRun, long fromEvent, long place) {}

  private final Brokers brokers;
  private final Board board;
  private final TopicPartition partition;
  private final Map<String, TrackingSettings> atHand = new LinkedHashMap<>();

  Shelf(Brokers brokers, Board board) {
    this.brokers = brokers;
    this.board = board;
    partition = brokers.layout().partition(Topic.SETTINGS, 0);
  }

  /** Makes sure that the brokers have a version, and returns its hash. */
  public String publish(TrackingSettings settings) throws IOException {
    String key = VERSION + settings.hash();
    if (board.get(key, WireReader::int64).isEmpty()) {
      board.post(key, Board.value().int64(store(TrackingSettingsText.toMap(settings))));
      board.refresh();
    }
    return settings.hash();
  }

  /** Returns the version with a hash. An alarm stands for as long as the brokers lack it. */
  public TrackingSettings await(String hash) throws IOException, InterruptedException {
    Optional<TrackingSettings> found = find(hash);
    while (found.isEmpty()) {
      AlarmBoard.shared().raise(ALARM, "events wait for the settings " + hash);
      try {
        Thread.sleep(LOOK.toMillis());
        found = find(hash);
      } catch (IOException | InterruptedException | RuntimeException e) {
        AlarmBoard.shared().clear(ALARM);
        throw e;
      }
    }
    AlarmBoard.shared().clear(ALARM);
    return found.get();
  }

  /** Returns the version with a hash, if the brokers have it. */
  public synchronized Optional<TrackingSettings> find(String hash) throws IOException {
    if (!atHand.containsKey(hash)) {
      board.refresh();
      Optional<Long> place = board.get(VERSION + hash, WireReader::int64);
      if (place.isPresent()) {
        atHand.put(hash, parse(load(place.get()), hash));
      }
      if (atHand.size() > VERSIONS_AT_HAND) {
        atHand.remove(atHand.keySet().iterator().next());
      }
    }
    return Optional.ofNullable(atHand.get(hash));
  }

  private static TrackingSettings parse(Map<String, String> values, String hash)
      throws IOException {
    String advice = "; do all hosts run the same version of Sagitta?";
    try {
      TrackingSettings settings = TrackingSettingsText.fromMap(values);
      if (!settings.hash().equals(hash)) {
        throw new IOException("the settings " + hash + " read as " + settings.hash() + advice);
      }
      return settings;
    } catch (IllegalArgumentException e) {
      throw new IOException("the settings " + hash + ": " + e.getMessage() + advice, e);
    }
  }

  /** Leaves a change for the feeder. */
  public void ask(Change change) {
    WireWriter wish = Board.value().int64(change.fromRun()).int64(change.fromEvent());
    board.post(CHANGE + change.id(), wish.int64(store(change.values())));
  }

  /** Returns the changes posted behind an offset, oldest first, as of the board's last refresh. */
  public List<Board.Post<Change>> changesAfter(long offset) throws IOException {
    List<Board.Post<Change>> changes = new ArrayList<>();
    for (var post : board.all(CHANGE, in -> new Wish(in.int64(), in.int64(), in.int64()))) {
      if (post.offset() > offset) {
        Wish wish = post.value();
        Change change = new Change(post.name(), wish.fromRun, wish.fromEvent, load(wish.place));
        changes.add(new Board.Post<>(post.name(), post.offset(), change));
      }
    }
    return changes;
  }

  /** Returns the offset of its first packet. */
  private long store(Map<String, String> values) {
    ByteBuffer bytes = new WireWriter(MAGIC).map(values).finish();
    return brokers.write(new Parcel(0, "", bytes).packets(partition));
  }

  private Map<String, String> load(long place) throws IOException {
    Optional<Parcel> parcel = Joiner.parcelAt(brokers.browser(), partition, place);
    if (parcel.isEmpty()) {
      throw new IOException(partition + " has lost the settings at offset " + place);
    }
    WireReader in = new WireReader(parcel.get().bytes(), MAGIC);
    return in.end(in.map());
  }
}
