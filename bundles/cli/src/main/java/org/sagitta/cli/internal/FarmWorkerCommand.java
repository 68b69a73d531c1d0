package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.farm.Reductions;
import org.sagitta.support.TrackingSettingsText;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the chain as a worker of a farm. */
@Command(
    name = "worker",
    description = "Tracks the farm's events, until Ctrl-C.",
    footer = {"  sagitta farm worker --brokers kafka1:9092 --name node7 --label gpu,side-a"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmWorkerCommand extends Subcommand {
  /** A quiet farm is no stall, and an event that fails is kept among the dead letters. */
  private static final Map<String, ?> CHAIN =
      Map.of("megabytesInFlight", 48, "stallSeconds", 0, "failuresInARow", 0, "quarantine", "");

  /** The reconstruction service needs some to start. Each event brings its own. */
  private static final Map<String, ?> UNUSED_TRACKING = Map.of("bz", 0);

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Unique in the farm; the default is the host's name and the process id.")
  @Nullable String name;

  @Option(
      names = "--label",
      paramLabel = "LABEL",
      split = ",",
      description = "By these, sections can choose it.")
  List<String> labels = new ArrayList<>();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Tracking threads; 0 is one for each core.")
  @Nullable Integer threads;

  @Option(names = "--device", paramLabel = "auto|cpu|gpu", description = "Where to track.")
  TrackingOptions.Device device = TrackingOptions.Device.AUTO;

  @Option(names = "--end-with-parent", hidden = true)
  boolean endsWithParent;

  @Mixin FarmOptions farm;

  FarmWorkerCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent().filter(any -> endsWithParent);
    BooleanSupplier stop =
        () -> signalled.getAsBoolean() || parent.filter(p -> !p.isAlive()).isPresent();
    TrackingOptions.start(container, settings());
    FarmOptions.refuseUnreadPids(container);
    FarmOptions.await(container, Reductions.class, stop, true);
    Chain chain = container.service(Chain.class);
    // A try that fails is not the worker's failure: the collector reports what became of the event.
    new ChainRun(chain, Chain.UNLIMITED).endOn(stop);
    System.out.println(chain.counters().summary());
    return ExitCode.OK;
  }

  private Map<String, Map<String, ?>> settings() throws IOException {
    Map<String, Map<String, ?>> settings = farm.settings();
    Map<String, Object> worker = new HashMap<>();
    Optional.ofNullable(name).ifPresent(given -> worker.put("name", given));
    if (!labels.isEmpty()) {
      worker.put("labels", labels.toArray(String[]::new));
    }
    FarmOptions.override(settings, FarmOptions.WORKER, worker);
    if (threads != null) {
      FarmOptions.override(settings, TrackingOptions.CPU_TRACKER, Map.of("threads", threads));
    }
    device.addTo(settings);
    FarmOptions.fillIn(settings, Container.CHAIN, CHAIN);
    settings.putIfAbsent(TrackingSettingsText.PID, UNUSED_TRACKING);
    return settings;
  }
}
