package org.sagitta.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.support.Detectors;
import org.sagitta.zeromq.Peer;
import org.sagitta.zeromq.Replay;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Feeds a chain's ZeroMQ source from files. */
@Command(
    name = "replay",
    description = "Sends event files to a chain over ZeroMQ, and waits until all are written.",
    footer = {
      "  sagitta replay events/ --rate 100",
      "  sagitta replay events/ --to tcp://tracker:5610 --by-sector --run 7"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReplayCommand extends Subcommand {

  @Option(
      names = "--to",
      paramLabel = "ADDRESS",
      description = "The chain's ZeroMQ source; the default is ${DEFAULT-VALUE}.")
  String to = "tcp://127.0.0.1:5610";

  @Option(
      names = "--rate",
      paramLabel = "HZ",
      description = "Events a second; the default is as many as the chain takes.")
  double rate = Double.POSITIVE_INFINITY;

  @Option(
      names = "--source",
      paramLabel = "NAME",
      description = "Its name among the event builder's sources; the default is ${DEFAULT-VALUE}.")
  String source = "replay";

  @Option(
      names = "--by-sector",
      description =
          "Send a fragment for each sector instead, from the sources sector0, sector1 and so on.")
  boolean bySector;

  @Option(
      names = "--run",
      paramLabel = "N",
      description = "The events' run. What was acknowledged of it before is not sent again.")
  long run;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Go through the files so many times, and number the events from 0.")
  int repeat = 1;

  @Option(names = "--preload", description = "Read all events into memory first, as bench does.")
  boolean preload;

  @Mixin CopyOptions files;
  @Mixin CurveOptions keys;

  ReplayCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (!(rate > 0) || repeat < 1 || run < 0) {
      throw usage("--rate and --repeat must be above 0, and --run not below");
    }
    List<String> sources =
        bySector
            ? IntStream.range(0, Detectors.load(files.detector).sectors())
                .mapToObj(sector -> "sector" + sector)
                .toList()
            : List.of(source);
    if (repeat == 1) { // Repeated events are numbered by their turn, which must have no gaps.
      Container.keepReadingOrder("replay-" + run);
    }
    EventReader reader = files.start(container);
    container.use(CurveOptions.BUNDLE);

    Peer peer = new Peer(to, keys.serverKey, keys.ownKey);
    try (var replay = new Replay(reader, sources, run, repeat)) {
      if (preload) {
        replay.preload();
      }
      var report = replay.sendTo(peer, Duration.ofNanos(Math.round(1e9 / rate)), signalled);
      System.out.printf(
          "events acknowledged=%s sent=%s failed=%s%n",
          report.acknowledged(), report.sent(), report.failed());
      boolean whole = report.acknowledged() >= replay.size() && report.failed() == 0;
      return whole ? ExitCode.OK : ExitCode.SOFTWARE;
    }
  }
}
