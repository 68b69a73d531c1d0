package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.osgi.framework.BundleException;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Does what track does, on a farm of its own. This process feeds it and collects from it. */
@Command(
    name = "local",
    description = "Tracks event files on a broker and workers that it starts on this host.",
    footer = {"  sagitta farm local events/ --workers 4 --bz -0.5 --out tracks.csv"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmLocalCommand extends Subcommand {
  private static final int MAX_WORKERS = 256;
  private static final List<String> WORKERS_PIDS =
      List.of(TrackingOptions.CPU_TRACKER, TrackingOptions.GPU_TRACKER, TrackCommand.DUMP);

  @Option(
      names = "--workers",
      paramLabel = "N",
      required = true,
      description = "Worker processes. Each has --threads, or else its share of the cores.")
  int workers;

  @Mixin final TrackCommand track;

  FarmLocalCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
    track = new TrackCommand(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (workers < 1 || workers > MAX_WORKERS) {
      throw usage("--workers: " + workers + " is outside 1 to " + MAX_WORKERS);
    }
    Map<String, Map<String, ?>> settings = track.settings();
    Map<String, Map<String, ?>> theirs = takeWorkersSettings(settings);
    settings.put(TrackingOptions.GPU_TRACKER, TrackingOptions.NO_GPU);
    FarmOptions.override(
        settings,
        Container.CHAIN,
        Map.of("Reader.target", "(service.pid=" + FarmOptions.COLLECTOR + ")"));
    TrackingOptions.start(container, settings); // Bad options fail here, before any broker starts.
    EventReader files = container.service(EventReader.class);
    Set<Selection.Content> wanted = container.service(TrackSink.class).selection().contents();
    String extras = wanted.stream().map(Enum::name).collect(Collectors.joining(","));
    theirs.put(FarmOptions.WORKER, Map.of("extras", extras));
    theirs.put(FarmOptions.FARM, Map.of("lanes", workers));

    try (LocalFarm local = new LocalFarm()) {
      settings.put(FarmOptions.FARM, local.startBroker(signalled));
      local.startWorkers(workers, theirs);
      FarmOptions.override(settings, FarmOptions.FARM, Map.of("lanes", workers));
      settings.put(FarmOptions.COLLECTOR, Map.of("follow", false));
      container.configure(settings);
      container.startWhatSettingsNeed();
      Farm farm = FarmOptions.await(container, Farm.class, signalled, false);
      while (farm.status().workers().size() < workers) {
        local.pause(signalled);
      }
      return run(local, farm, files);
    }
  }

  private Map<String, Map<String, ?>> takeWorkersSettings(Map<String, Map<String, ?>> settings) {
    Map<String, Map<String, ?>> theirs = new HashMap<>(settings);
    theirs.keySet().retainAll(WORKERS_PIDS);
    settings.keySet().removeAll(WORKERS_PIDS);
    if (track.options.threads == 0) {
      int share = Math.max(1, Runtime.getRuntime().availableProcessors() / workers);
      theirs.put(TrackingOptions.CPU_TRACKER, Map.of("threads", share));
    }
    return theirs;
  }

  private int run(LocalFarm local, Farm farm, EventReader files)
      throws IOException, InterruptedException {
    Source source =
        new Source(files, 0, container.service(Reconstruction.class)::settingsFor, false);
    FutureTask<Long> feeding = new FutureTask<>(() -> farm.feed(source, signalled));
    new Thread(feeding, "sagitta-feeder").start();
    try {
      return track.runChain(
          files.size(),
          () -> {
            local.checkAlive();
            check(feeding);
          });
    } finally {
      feeding.cancel(true);
    }
  }

  private static void check(Future<Long> feeding) throws IOException, InterruptedException {
    try {
      if (feeding.isDone()) {
        feeding.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("feeding has failed: " + e.getCause(), e);
    }
  }
}
