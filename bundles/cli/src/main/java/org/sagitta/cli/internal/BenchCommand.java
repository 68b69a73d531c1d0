package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;
import org.sagitta.cli.internal.Stopwatch.Timing;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Times the reconstruction service, from clusters in memory to tracks on the host. */
@Command(
    name = "bench",
    description = "Times the warm tracker on events in memory, in all and by stage.",
    footer = {
      "  sagitta bench events/ --bz -0.5",
      "  sagitta bench events/ --bz 0.5 --field uniform --threads 1 --no-scalar"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BenchCommand implements Callable<Integer> {
  private static final Logger LOG = LoggerFactory.getLogger(BenchCommand.class);

  private final Container container;
  private final BooleanSupplier signalled;

  @Mixin TrackingOptions options;

  @Option(
      names = "--passes",
      paramLabel = "N",
      description = "Timed passes, of which the median counts; the default is ${DEFAULT-VALUE}.")
  int passes = 7;

  @Option(names = "--no-scalar", description = "Do not time the scalar code as well.")
  boolean noScalar;

  @Option(
      names = "--chain",
      description =
          "Time the chain instead: its rate against the service's, a settings change, latency.")
  boolean chain;

  @Option(names = "--read", description = "Time the reading of the files instead.")
  boolean read;

  @Option(
      names = "--sinks",
      paramLabel = "DIR",
      description = "Time the file sink instead, in each format, with its files in this folder.")
  @Nullable Path sinks;

  /** Accepted and unused, so that a track command turns into a bench command by one word. */
  @Option(names = "--out", hidden = true)
  @Nullable String out;

  BenchCommand(Container container, BooleanSupplier signalled) {
    this.container = container;
    this.signalled = signalled;
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (passes < 1) {
      throw new ParameterException(options.command.commandLine(), "--passes: at least 1 is needed");
    }
    Map<String, Map<String, ?>> settings = options.settings();
    TrackingOptions.start(container, settings);
    if (read) {
      ReaderBench bench = new ReaderBench(container.service(EventReader.class), signalled);
      bench.run(passes).forEach(System.out::println);
      return ExitCode.OK;
    }
    if (chain) {
      new ChainBench(container, signalled, passes).run(settings).forEach(System.out::println);
      return ExitCode.OK;
    }
    if (sinks != null) {
      new SinkBench(container, signalled, passes).run(settings, sinks);
      return ExitCode.OK;
    }
    Reconstruction reconstruction = container.service(Reconstruction.class);
    Supplier<TrackerStatus> status = () -> reconstruction.status().orElseThrow();
    List<Readout.Complete> events = EventLoop.load(container.service(EventReader.class));
    int inFlight = EventLoop.IN_FLIGHT_PER_THREAD * status.get().threads();
    Stopwatch stopwatch =
        new Stopwatch(new EventLoop(reconstruction, events, inFlight), status, signalled);

    LOG.info("Warming up on {} events", events.size());
    Timing timing = stopwatch.measure(TrackerStatus::warm, passes);
    print("ms_per_event %.3f", timing.median());
    timing
        .stages()
        .forEach(
            (stage, ms) -> print("stage %-16s %10.3f", stage.name().toLowerCase(Locale.ROOT), ms));
    print("events_in_flight %d", inFlight);
    print("pass_range_ms %.3f %.3f", timing.fastest(), timing.slowest());
    describe(events, status.get());

    if (!noScalar && status.get().vectorBits() > 0) {
      LOG.info("Timing the scalar code");
      settings.put(TrackingOptions.CPU_TRACKER, options.scalarTracker());
      container.configure(settings);
      Timing scalar = stopwatch.measure(now -> now.warm() && now.vectorBits() == 0, passes);
      print("scalar_ms %.3f", scalar.median());
      print("vector_gain %.2f", scalar.median() / timing.median());
    }
    return ExitCode.OK;
  }

  private static void describe(List<Readout.Complete> events, TrackerStatus tracker) {
    print("events %d", events.size());
    print(
        "mean_clusters %.0f",
        events.stream().mapToInt(event -> event.clusters().size()).average().orElse(0));
    print("device %s", tracker.device());
    print("threads %d", tracker.threads());
    print("vector_bits %d", tracker.vectorBits());
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
