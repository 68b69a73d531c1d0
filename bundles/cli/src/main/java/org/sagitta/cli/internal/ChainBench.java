package org.sagitta.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Dictionary;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.cm.Configuration;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.cli.internal.Stopwatch.Timing;
import org.sagitta.support.TrackingSettingsText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Times the chain between a reader and a sink that cost nothing, against the service alone. */
final class ChainBench {
  private static final Logger LOG = LoggerFactory.getLogger(ChainBench.class);
  private static final double LOAD = 0.7;
  private static final long CHANGE_MILLIS = 250;
  private static final int CHANGES_PER_PASS = 3;
  private static final int LATENCY_EVENTS_PER_PASS = 10;
  private static final int PATIENCE_TICKS = 300;
  private static final long TICK_MILLIS = 100;

  private final Container container;
  private final BooleanSupplier signalled;
  private final int passes;
  private final TimingSink sink = new TimingSink();
  private final List<String> report = new ArrayList<>();

  ChainBench(Container container, BooleanSupplier signalled, int passes) {
    this.container = container;
    this.signalled = signalled;
    this.passes = passes;
  }

  /**
   * Returns the lines of the report.
   *
   * @param settings what the container has been configured with, a file reader among it
   */
  List<String> run(Map<String, Map<String, ?>> settings) throws IOException, InterruptedException {
    List<Readout.Complete> events = takeEvents(settings);
    Reconstruction service = container.service(Reconstruction.class);
    Supplier<TrackerStatus> status = () -> service.status().orElseThrow();
    LOG.info("Timing the service alone on {} events", events.size());
    int inFlight = EventLoop.IN_FLIGHT_PER_THREAD * status.get().threads();
    Timing alone =
        new Stopwatch(new EventLoop(service, events, inFlight), status, signalled)
            .measure(TrackerStatus::warm, passes);

    ServiceRegistration<TrackSink> registered = container.register(TrackSink.class, sink);
    try {
      LOG.info("Timing the chain");
      Timing chained;
      try (Lap lap = new Lap(events, 0, Chain.UNLIMITED)) {
        chained = new Stopwatch(lap, status, signalled).measure(TrackerStatus::warm, passes);
      }
      add("ms_per_event", alone.median());
      add("chain_ms_per_event", chained.median());
      add("chain_share", alone.median() / chained.median());
      measureGaps(events);
      measureLatency(events, chained.median() / LOAD);
    } finally {
      registered.unregister();
    }
    return report;
  }

  /** Loads the reader's events, and removes it, so that the chain does not read it too. */
  private List<Readout.Complete> takeEvents(Map<String, Map<String, ?>> settings)
      throws IOException, InterruptedException {
    awaitReader(true);
    List<Readout.Complete> events = EventLoop.load(container.service(EventReader.class));
    Map<String, Map<String, ?>> rest = new HashMap<>(settings);
    rest.remove(TrackingOptions.READER);
    rest.put(Container.CHAIN, Map.of("reportSeconds", 0, "quarantine", ""));
    container.configure(rest);
    awaitReader(false);
    return events;
  }

  private void awaitReader(boolean present) throws InterruptedException {
    for (int tick = 0; container.find(EventReader.class).isPresent() != present; tick++) {
      if (tick == PATIENCE_TICKS) {
        throw new CommandFailure(
            present ? "the file reader did not start" : "another reader is configured");
      }
      Thread.sleep(TICK_MILLIS);
    }
  }

  private void measureGaps(List<Readout.Complete> events) throws IOException, InterruptedException {
    LOG.info("Timing the gaps between events, without and with changes of the settings");
    Configuration tracking = container.configuration(TrackingSettingsText.PID);
    Dictionary<String, Object> original = tracking.getProperties();
    Dictionary<String, Object> changed = tracking.getProperties();
    float bz = Float.parseFloat(String.valueOf(original.get("bz")));
    int changes = passes * CHANGES_PER_PASS;
    try (Lap lap = new Lap(events, 0, Chain.UNLIMITED)) {
      lap.round();
      sink.takeLongestGap();
      Thread.sleep(changes * CHANGE_MILLIS);
      add("longest_gap_ms", sink.takeLongestGap());
      for (int change = 1; change <= changes; change++) {
        changed.put("bz", bz - Math.copySign(change * 1e-5f, bz));
        tracking.update(changed);
        Thread.sleep(CHANGE_MILLIS);
      }
      add("longest_gap_changing_ms", sink.takeLongestGap());
    } finally {
      tracking.update(original);
    }
  }

  private void measureLatency(List<Readout.Complete> events, double periodMillis)
      throws InterruptedException {
    int count = passes * (int) Math.max(LATENCY_EVENTS_PER_PASS, 1000 / periodMillis);
    LOG.info("Timing the latency of {} events at 70 % load", count);
    sink.takeLatencies();
    try (Lap lap = new Lap(events, (long) (periodMillis * 1e6), count)) {
      lap.awaitEnd();
    }
    double[] sorted = sink.takeLatencies();
    add("latency_p50_ms", sorted[(int) Math.ceil(0.5 * sorted.length) - 1]);
    add("latency_p99_ms", sorted[(int) Math.ceil(0.99 * sorted.length) - 1]);
    report.add("latency_events " + sorted.length);
  }

  private void add(String name, double value) {
    report.add(String.format(Locale.ROOT, "%s %.3f", name, value));
  }

  /** One run of the chain on the events in memory. */
  private final class Lap implements Rounds, AutoCloseable {
    private final Chain chain = container.service(Chain.class);
    private final int size;
    private final ServiceRegistration<EventReader> reader;
    private final ChainRun run;

    Lap(List<Readout.Complete> events, long periodNanos, long limit) {
      size = events.size();
      sink.forgetArrivals();
      reader = container.register(EventReader.class, new LoopReader(events, periodNanos));
      run = new ChainRun(chain, limit);
    }

    @Override
    public int round() throws InterruptedException {
      while (!sink.awaitEvents(size)) {
        checkSignal();
        if (run.endsWithin(Duration.ZERO)) {
          throw new CommandFailure("the run has ended early, with status " + run.exitStatus());
        }
      }
      return size;
    }

    @Override
    public void drain() throws InterruptedException {
      chain.stop();
      awaitEnd();
    }

    void awaitEnd() throws InterruptedException {
      while (!run.endsWithin(Duration.ofMillis(TICK_MILLIS))) {
        checkSignal();
      }
      if (run.exitStatus() != 0) {
        throw new CommandFailure("events have failed: " + chain.counters().summary());
      }
    }

    private void checkSignal() {
      if (signalled.getAsBoolean()) {
        throw new CommandFailure("interrupted");
      }
    }

    @Override
    public void close() {
      try {
        drain();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } finally {
        reader.unregister();
      }
    }
  }
}
