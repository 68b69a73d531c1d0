package org.sagitta.metrics.internal;

import static org.sagitta.metrics.internal.Reading.count;
import static org.sagitta.metrics.internal.Reading.level;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.api.monitor.Snapshot;
import org.sagitta.api.tracking.GpuStatus;

/** The meters that each part's status gives. docs/monitoring.md lists them. */
final class Readings {
  private Readings() {}

  static Stream<Reading> of(Snapshot parts) {
    return Stream.of(
            Stream.of(level("alarms", parts.alarms().size())),
            parts.chain().stream().flatMap(Readings::of),
            parts.trackers().stream().flatMap(Readings::of),
            parts.gpus().stream().flatMap(Readings::of),
            parts.builders().stream().flatMap(builder -> of(builder.name(), builder.status())))
        .flatMap(Function.identity());
  }

  private static Stream<Reading> of(ChainStatus chain) {
    Counters counters = chain.counters();
    Stream<Reading> own =
        Stream.of(
            level("run", chain.run()),
            count("events.read", counters.read()),
            count("events.written", counters.written()),
            count("events.failed", counters.failed()),
            count("clusters", counters.clusters()),
            count("tracks", counters.tracks()),
            level("queue.events", chain.queue().events()),
            level("queue.bytes", chain.queue().bytes()));
    Stream<Reading> states =
        Stream.of(ChainStatus.State.values())
            .map(state -> level("state", state == chain.state() ? 1 : 0, "state", word(state)));
    return Stream.concat(Stream.concat(own, states), chain.sinks().stream().flatMap(Readings::of));
  }

  private static Stream<Reading> of(ChainStatus.Sink sink) {
    return Stream.of(
        count("sink.written", sink.written(), "sink", sink.destination()),
        count("sink.filtered", sink.filtered(), "sink", sink.destination()),
        count("sink.dropped", sink.dropped(), "sink", sink.destination()));
  }

  private static Stream<Reading> of(TrackerStatus tracker) {
    return Stream.concat(
        Stream.of(level("tracker.threads", tracker.threads(), "device", tracker.device())),
        tracker.stageTimes().entrySet().stream()
            .map(
                time ->
                    count(
                        "tracker.seconds",
                        time.getValue().toNanos() / 1e9,
                        "device",
                        tracker.device(),
                        "stage",
                        word(time.getKey()))));
  }

  private static Stream<Reading> of(GpuStatus gpus) {
    return Stream.of(
        level("gpu.used", gpus.inUse().size()),
        count("gpu.batches", gpus.batches()),
        count("gpu.faults", gpus.faults()));
  }

  private static Stream<Reading> of(String name, BuilderStatus builder) {
    return Stream.of(
        count("builder.complete", builder.complete(), "builder", name),
        count("builder.incomplete", builder.incomplete(), "builder", name),
        count("builder.duplicates", builder.duplicates(), "builder", name),
        count("builder.late", builder.late(), "builder", name),
        level("builder.kept.fragments", builder.kept().size(), "builder", name),
        level("builder.kept.bytes", builder.kept().bytes(), "builder", name));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
