package org.sagitta.farm.internal.broker;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/** The topics of a farm. Each is named FARM.topic. */
public enum Topic {
  /** The events. Event n is in partition n modulo their number, its lane. */
  EVENTS(Map.of()),
  /** The results, each in its event's lane. */
  RESULTS(Map.of()),
  /** For each lane, how far its results are safe. */
  PROGRESS(compacted()),
  /** The events that kept failing. */
  DEAD(keptFor(-1)),
  /** The identities of the events, which outlast them. */
  INDEX(keptFor(Duration.ofDays(90).toMillis())),
  /** Tracking settings, and changes to them. */
  SETTINGS(keptFor(-1)),
  /** Sections, multicasts and replies; the feeder's state; and the totals: a partition for each. */
  CONTROL(compacted()),
  /** The messages of reductions: a partition for all members, and some that they share out. */
  REDUCE(keptFor(Duration.ofMinutes(10).toMillis()));

  /** The most bytes of a compacted record, which cannot be split. Histograms take the most. */
  static final int STATE_BYTES = 16 << 20;

  private static final int CONTROL_PARTITIONS = 3;
  private static final int REDUCE_PARTITIONS = 9;

  @SuppressWarnings("ImmutableEnumChecker") // Map.of makes it.
  final Map<String, String> settings;

  Topic(Map<String, String> settings) {
    this.settings = settings;
  }

  private static Map<String, String> compacted() {
    return Map.of(
        "cleanup.policy",
        "compact",
        "segment.ms",
        "600000",
        "max.message.bytes",
        Integer.toString(STATE_BYTES));
  }

  private static Map<String, String> keptFor(long millis) {
    return Map.of("retention.ms", Long.toString(millis), "retention.bytes", "-1");
  }

  /** Returns its number of partitions in a farm with so many lanes. */
  public int partitions(int lanes) {
    return switch (this) {
      case EVENTS, RESULTS, PROGRESS -> lanes;
      case DEAD, INDEX, SETTINGS -> 1;
      case CONTROL -> CONTROL_PARTITIONS;
      case REDUCE -> REDUCE_PARTITIONS;
    };
  }

  String nameIn(String farm) {
    return farm + "." + name().toLowerCase(Locale.ROOT);
  }
}
