package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.EventReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a farm's results. */
@Command(
    name = "collect",
    description =
        "Writes the farm's results, each once and in order, from behind its earlier output.",
    footer = {
      "  sagitta farm collect --out tracks.csv --brokers kafka1:9092",
      "  sagitta farm collect --out live/t.csv --follow --rotate-events 1000 --kafka client.properties"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmCollectCommand extends Subcommand {
  /** A failed event is among the dead letters, and must not hold up those behind it. */
  private static final Map<String, ?> CHAIN = Map.of("failuresInARow", 0, "quarantine", "");

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "The tracks, as for track. A restart adds numbered files beside it.")
  String out;

  @Option(
      names = "--rotate-events",
      paramLabel = "N",
      description =
          "Finish a set of files after so many events; a crash repeats only the open set.")
  @Nullable Long rotateEvents;

  @Option(
      names = "--follow",
      description = "Go on after the feeder's input has ended, until Ctrl-C.")
  boolean follow;

  @Mixin FarmOptions farm;

  FarmCollectCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    Map<String, Map<String, ?>> settings = farm.settings();
    FarmOptions.override(settings, TrackCommand.SINK, Map.of("path", out));
    if (rotateEvents != null) {
      FarmOptions.override(settings, TrackCommand.SINK, Map.of("rotateEvents", rotateEvents));
    }
    FarmOptions.override(settings, FarmOptions.COLLECTOR, Map.of("follow", follow));
    FarmOptions.fillIn(settings, Container.CHAIN, CHAIN);
    settings.put(TrackingOptions.GPU_TRACKER, TrackingOptions.NO_GPU);
    FarmOptions.start(container, settings);
    FarmOptions.await(container, EventReader.class, signalled, true);
    Chain chain = container.service(Chain.class);
    try {
      return new ChainRun(chain, Chain.UNLIMITED).endOn(signalled);
    } finally {
      System.out.println(chain.counters().summary());
    }
  }
}
