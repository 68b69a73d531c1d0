package org.sagitta.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.tracking.GpuStatus;
import org.sagitta.api.tracking.Gpus;
import org.sagitta.support.TrackingSettingsText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Tracks simulated events on the GPU and then on the CPU, and compares every byte. */
@Command(
    name = "gpu-check",
    description = "Checks that the GPU gives the CPU's bytes on simulated events, and times it.",
    footer = {
      "  sagitta gpu-check",
      "  sagitta gpu-check --sizes 20000 --set devices=all --set jobs=8"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GpuCheckCommand extends Subcommand {
  private static final Logger LOG = LoggerFactory.getLogger(GpuCheckCommand.class);

  /** How long a GPU may take to answer, or to stop. An emulated one needs many seconds. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @Option(
      names = "--sizes",
      paramLabel = "N",
      split = ",",
      defaultValue = "150,2000,20000",
      description = "Particles in an event; the default, ${DEFAULT-VALUE}, is pp to central.")
  List<Integer> sizes;

  @Option(
      names = "--events",
      paramLabel = "N",
      description = "Different events of each size; the default, 0, is 20000 particles' worth.")
  int events;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to warm up, and then to time, each size; the default is 3.")
  int seconds = 3;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A setting of the GPU tracker, as in sagitta.tracker.gpu.cfg.")
  Map<String, String> gpuSettings = new LinkedHashMap<>();

  GpuCheckCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call()
      throws IOException, BundleException, InterruptedException, InvalidSyntaxException {
    Map<String, Map<String, ?>> settings = settings();
    TrackingOptions.start(container, settings);
    Reconstruction reconstruction = container.service(Reconstruction.class);
    Gpus gpus = container.service(Gpus.class);
    GpuStatus start = gpus.awaitStart();
    var report = new GpuReport(System.out, start);
    report.devices();
    requireHealth(start, start);

    Duration span = Duration.ofSeconds(report.isEmulated() ? 0 : seconds);
    List<GpuTrial> trials = new ArrayList<>();
    for (SimulatedSample sample : SimulatedSample.loadAll()) {
      LOG.info("Tracking events of {} particles on the GPU", sample.particles());
      var trial = new GpuTrial(reconstruction, sample, signalled);
      GpuTiming timing = trial.runOnGpu(gpus, span);
      requireHealth(start, gpus.status());
      report.timing(sample, timing);
      trials.add(trial);
    }

    settings.put(TrackingOptions.GPU_TRACKER, TrackingOptions.NO_GPU);
    container.configure(settings);
    awaitCpu(gpus);
    LOG.info("Tracking the same events on the CPU");
    for (GpuTrial trial : trials) {
      report.sameBytes(trial.sample(), trial.runOnCpu());
    }
    report.passed();
    return ExitCode.OK;
  }

  private Map<String, Map<String, ?>> settings() {
    if (events < 0 || seconds < 0 || sizes.stream().anyMatch(size -> size < 1)) {
      throw usage("--sizes must be positive, and --events and --seconds not negative");
    }
    Map<String, Map<String, ?>> settings = new HashMap<>();
    settings.put(TrackingSettingsText.PID, Map.of("bz", "-0.5"));
    Map<String, String> gpu = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    gpu.put("deadlineMillis", String.valueOf(PATIENCE.toMillis()));
    gpu.putAll(gpuSettings);
    settings.put(TrackingOptions.GPU_TRACKER, gpu);
    sizes.forEach(size -> settings.putAll(SimulatedSample.settings(size, events)));
    return settings;
  }

  /** After a fault the CPU takes the event, which would then be compared with itself. */
  private static void requireHealth(GpuStatus start, GpuStatus now) {
    if (!now.problems().isEmpty() || now.inUse().isEmpty()) {
      throw new CommandFailure("gpu-check failed: " + String.join("; ", now.problems()));
    }
    if (now.faults() > start.faults()) {
      throw new CommandFailure(
          "gpu-check failed: a GPU had a fault, or an event did not fit its memory");
    }
  }

  /** Config Admin delivers a change on a thread of its own. */
  private static void awaitCpu(Gpus gpus) throws InterruptedException {
    long start = System.nanoTime();
    while (!gpus.awaitStart().inUse().isEmpty()) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new CommandFailure("gpu-check failed: the GPU tracker does not stop");
      }
      Thread.sleep(10);
    }
  }
}
