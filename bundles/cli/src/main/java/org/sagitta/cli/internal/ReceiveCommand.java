package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.zeromq.Peer;
import org.sagitta.zeromq.ResultReceiver;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes the results of a ZeroMQ sink to files. */
@Command(
    name = "receive",
    description = "Writes the tracks that a chain sends over ZeroMQ to files, each event once.",
    footer = {
      "  sagitta receive --out tracks.parquet",
      "  sagitta receive --from tcp://tracker:5611 --out tracks.csv --runs 1"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReceiveCommand extends Subcommand {
  /** Well within the credit, so that a set ends before the chain has to wait for it. */
  private static final int SET_MEGABYTES = 100;

  @Option(
      names = "--from",
      paramLabel = "ADDRESS",
      description = "The chain's ZeroMQ sink; the default is ${DEFAULT-VALUE}.")
  String from = "tcp://127.0.0.1:5611";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "Names the sets of files, and their format, as the path of a file sink does.")
  String out;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description =
          "End a set, and acknowledge it, after this time; the default is ${DEFAULT-VALUE}.")
  double seconds = 10;

  @Option(names = "--runs", paramLabel = "N", description = "End after this many runs.")
  long runs = Long.MAX_VALUE;

  @Option(names = "--positions", description = "Also write the clusters that come with the tracks.")
  boolean positions;

  @Mixin CurveOptions keys;

  ReceiveCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (!(seconds > 0) || runs < 1) {
      throw usage("--seconds and --runs must be above 0");
    }
    Map<String, ?> sink =
        Map.of(
            "path",
            out,
            "rotateSeconds",
            seconds,
            "rotateMegabytes",
            SET_MEGABYTES,
            "positions",
            positions);
    TrackingOptions.startComponents(
        container, Map.of(Container.FILE_SINK + Container.FACTORY + "output", sink));
    container.use(CurveOptions.BUNDLE);
    Peer peer = new Peer(from, keys.serverKey, keys.ownKey);
    try (var receiver = new ResultReceiver(peer, container.service(TrackSink.class))) {
      System.out.println("events written=" + receiver.receive(runs, signalled));
    }
    return ExitCode.OK;
  }
}
