package org.sagitta.cli.internal;

import static org.sagitta.support.TrackingSettingsText.DETECTOR_PREFIX;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.GpuStatus;
import org.sagitta.api.tracking.Gpus;
import org.sagitta.support.Floats;
import org.sagitta.support.SettingsException;
import org.sagitta.support.SettingsFiles;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.input.EventSettings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options of the commands that track event files, and the settings that they stand for. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TrackingOptions {
  static final String CPU_TRACKER = "sagitta.tracker.cpu";

  static final String READER = ReaderOptions.PID + Container.FACTORY + "input";

  static final String GPU_TRACKER = "sagitta.tracker.gpu";
  static final Map<String, ?> NO_GPU = Map.of("devices", "none");
  private static final Map<String, ?> GPU_REQUIRED = Map.of("devices", "best");

  /** Where to track. */
  enum Device {
    AUTO,
    CPU,
    GPU;

    void addTo(Map<String, Map<String, ?>> settings) {
      if (this != AUTO) {
        settings.put(GPU_TRACKER, this == GPU ? GPU_REQUIRED : NO_GPU);
      }
    }
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Parameters(paramLabel = "INPUT", arity = "1..*", description = ReaderOptions.INPUT)
  List<String> inputs;

  @Option(
      names = "--bz",
      paramLabel = "TESLA",
      description = "The field along z, with its sign. Required, unless a settings file gives it.")
  @Nullable String bz;

  @Option(
      names = "--field",
      paramLabel = "solenoid|uniform",
      description = "The detector's field map (the default), or the same field everywhere.")
  @Nullable String field;

  @Option(names = "--detector", paramLabel = "NAME|FILE", description = ReaderOptions.DETECTOR)
  @Nullable String detector;

  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description = "Tracking settings, such as those beside an earlier output. Options win.")
  @Nullable Path settingsFile;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Tracking threads; the default, 0, is one for each core.")
  int threads;

  @Option(
      names = "--device",
      paramLabel = "auto|cpu|gpu",
      description = "Where to track; the default is auto.")
  Device device = Device.AUTO;

  @Mixin ReaderOptions reader;

  /** Returns the settings of the reader, the tracker and the tracking, by PID, to be added to. */
  Map<String, Map<String, ?>> settings() {
    if (threads < 0) {
      throw usage("--threads: " + threads + " is negative");
    }
    Map<String, Map<String, ?>> settings = new HashMap<>();
    settings.put(TrackingSettingsText.PID, TrackingSettingsText.toMap(tracking()));
    settings.put(CPU_TRACKER, Map.of("threads", threads));
    settings.put(READER, reader.settings(inputs));
    device.addTo(settings);
    return settings;
  }

  /** Returns the settings of a CPU tracker that leaves its vector code alone. */
  Map<String, ?> scalarTracker() {
    return Map.of("threads", threads, "vector", false);
  }

  /** Starts the bundles but for the trackers, or fails with a refusal. */
  static void startComponents(Container container, Map<String, Map<String, ?>> settings)
      throws IOException, BundleException {
    Container.keepNoLastGoodSettings();
    container.startWithoutTrackers(settings);
    passOnRefusal(container);
  }

  /** Leaves out the PID and key, which nobody typed. */
  private static void passOnRefusal(Container container) {
    for (String failure : container.components().failures()) {
      throw new CommandFailure(failure.replaceFirst("^sagitta\\.\\S+: (paths?: )?", ""));
    }
  }

  /** Starts them with the trackers, and waits for one. */
  static void start(Container container, Map<String, Map<String, ?>> settings)
      throws IOException, BundleException, InterruptedException {
    Container.keepNoLastGoodSettings();
    container.start(settings);
    passOnRefusal(container);
    if (container.service(Reconstruction.class).status().isEmpty()) {
      throw new CommandFailure("no tracker is installed");
    }
    if (GPU_REQUIRED.equals(settings.get(GPU_TRACKER))) {
      GpuStatus gpus = container.service(Gpus.class).awaitStart();
      if (gpus.inUse().isEmpty()) {
        throw new CommandFailure("--device gpu: " + String.join("; ", gpus.problems()));
      }
    } else if (container.find(Gpus.class).isPresent()) {
      container.service(Gpus.class).awaitStart();
    }
  }

  TrackingSettings tracking() {
    Map<String, String> options = new HashMap<>();
    options.compute("bz", (key, unset) -> bz);
    options.compute("field", (key, unset) -> field);
    options.compute("detector", (key, unset) -> detector);

    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<EventSettings> own = ReaderOptions.ownSettings(inputs);
    if (!own.isEmpty()) {
      values.put("bz", Floats.format(own.get(0).bz()));
      values.compute("field", (key, unset) -> own.get(0).uniform() ? "uniform" : null);
    }
    if (settingsFile != null) {
      values.putAll(SettingsFiles.read(settingsFile));
    } else if (bz == null && own.isEmpty()) {
      throw usage("--bz is required, since its sign sets every charge; for example, --bz -0.5");
    }
    if (detector != null) {
      values.keySet().removeIf(key -> key.startsWith(DETECTOR_PREFIX));
    }
    values.putAll(options);
    TrackingSettings settings = parse(values, options);
    own.forEach(events -> refuseContradiction(settings, events));
    return settings;
  }

  private void refuseContradiction(TrackingSettings settings, EventSettings events) {
    Optional<String> contradiction =
        events
            .contradiction(settings.bz())
            .map((bz == null ? "bz: " : "--bz: ")::concat)
            .or(() -> events.contradiction(settings.detector()).map("--detector: "::concat));
    if (contradiction.isPresent()) {
      throw usage(contradiction.get());
    }
  }

  private TrackingSettings parse(Map<String, String> values, Map<String, String> options) {
    try {
      return TrackingSettingsText.fromMap(values);
    } catch (IllegalArgumentException e) {
      String refusal = String.valueOf(e.getMessage());
      if (options.keySet().stream().anyMatch(key -> refusal.startsWith(key + ": "))) {
        throw usage("--" + refusal);
      }
      if (refusal.equals("bz: must be set")) {
        throw usage("--bz is required, since " + settingsFile + " does not give bz");
      }
      throw settingsFile == null
          ? new CommandFailure(refusal)
          : new SettingsException(settingsFile.toString(), e);
    }
  }

  private ParameterException usage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
