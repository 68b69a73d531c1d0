package org.sagitta.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.EventReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the chain once, from files to a track table. */
@Command(
    name = "track",
    description = "Tracks event files, and writes a table of their tracks.",
    footer = {
      "  sagitta track events/ --bz -0.5 --out tracks.csv",
      "  sagitta track event.7.dump --bz 0.5 --field uniform --threads 1 --out seven.csv",
      "  sagitta track events/ --settings tracks.settings.cfg --out again.csv"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TrackCommand extends Subcommand {
  static final String DUMP = "sagitta.dump";
  static final String SINK = Container.FILE_SINK + Container.FACTORY + "output";
  private static final Duration TICK = Duration.ofMillis(100);

  /** Central events then go one at a time, shared by all threads, which saves 220 MB. */
  private static final int MEGABYTES_IN_FLIGHT = 48;

  /** A shorter job ends before the vector code has won back the time and memory of compiling it. */
  private static final long SHORT_JOB_BYTES = 200_000_000;

  /** Nobody is there to cure a fault, and a failed event stays in its file. */
  private static final Map<String, ?> CHAIN =
      Map.of(
          "reportSeconds",
          0,
          "megabytesInFlight",
          MEGABYTES_IN_FLIGHT,
          "retry",
          false,
          "stallSeconds",
          0,
          "failuresInARow",
          0,
          "quarantine",
          "");

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description =
          "The tracks: a .csv, .parquet, .hlttrack or .catrackl file. An event table and the settings go beside it.")
  String out;

  @Option(
      names = "--out-format",
      paramLabel = "NAME",
      description = "csv, parquet, hlttrack or catrackl, for a pipe or a file with another name.")
  String format = "auto";

  @Option(
      names = "--positions",
      description = "Also write a table of each track's clusters, with their positions.")
  boolean positions;

  @Option(
      names = "--dump",
      paramLabel = "STAGES",
      description = "Write these stages' results as text to the folder FILE.dump: all, or a list.")
  @Nullable String dump;

  @Mixin TrackingOptions options;

  TrackCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    Map<String, Map<String, ?>> settings = settings();
    if (ReaderOptions.areSmallerThan(SHORT_JOB_BYTES, options.inputs)) {
      settings.put(TrackingOptions.CPU_TRACKER, options.scalarTracker());
    }
    TrackingOptions.start(container, settings);
    return runChain(container.service(EventReader.class).size(), () -> {});
  }

  /** Returns the settings that the options stand for, by PID. */
  Map<String, Map<String, ?>> settings() {
    Map<String, Map<String, ?>> settings = options.settings();
    settings.put(
        SINK, Map.of("path", out, "format", format, "positions", positions, "overwrite", true));
    if (dump != null) {
      settings.put(DUMP, Map.of("stages", dump, "folder", out + ".dump"));
    }
    settings.put(Container.CHAIN, CHAIN);
    return settings;
  }

  /** Looks at something while the chain runs, and throws if the run cannot end. */
  interface Watch {
    void look() throws IOException, InterruptedException;
  }

  /** Runs the chain over so many events, and returns the exit status. */
  int runChain(OptionalLong size, Watch watch) throws IOException, InterruptedException {
    Chain chain = container.service(Chain.class);
    long events = size.orElseThrow();
    ChainRun run = new ChainRun(chain, Chain.UNLIMITED);
    try (ProgressBar bar = ProgressBar.onStandardError(events)) {
      while (!run.endsWithin(TICK)) {
        if (signalled.getAsBoolean()) {
          chain.abort();
        } else {
          watch.look();
        }
        bar.show(chain.counters());
      }
    } finally {
      chain.abort(); // Of a run that the watch has given up.
    }
    int status = run.exitStatus();
    Counters counters = chain.counters();
    System.err.println(counters.summary() + " tracks=" + counters.tracks());
    return status;
  }
}
