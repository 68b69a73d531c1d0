package org.sagitta.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.input.EventSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the simulator's events and their truth into a folder. */
@Command(
    name = "simulate",
    description = "Writes simulated collisions with their truth.",
    footer = {
      "  sagitta simulate --events 100 --out pp/",
      "  sagitta simulate central --bz -0.2 --noise 0.35 --seed 7 --out central/",
      "  sagitta simulate --detector my-tpc.cfg --format csv.gz --out mine/"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SimulateCommand extends Subcommand {
  private static final String SIMULATOR = "sagitta.reader.simulator" + Container.FACTORY + "events";
  private static final String SETTINGS_FILE = "simulation.cfg";
  private static final String DEFAULT_BZ = "0.5";

  /** The charged particles in a collision at the LHC. */
  enum Preset {
    PP(150),
    PERIPHERAL(3000),
    MID(10_000),
    CENTRAL(20_000);

    private final int particles;

    Preset(int particles) {
      this.particles = particles;
    }
  }

  private final TrackingOptions tracking = new TrackingOptions();

  /** The simulator's keys that an option has set. It checks them itself. */
  private final Map<String, Object> keys = new HashMap<>();

  @Parameters(
      arity = "0..1",
      paramLabel = "pp|peripheral|mid|central",
      description = "150 (the default), 3000, 10000 or 20000 charged particles in an event.")
  Preset preset = Preset.PP;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      required = true,
      description = "Gets event.N.* and truth/.")
  Path out;

  @Option(names = "--events", paramLabel = "N", description = "How many; the default is 1.")
  int events = 1;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "clusters (the default), or another of convert's, such as dump or csv.")
  String format = "clusters";

  SimulateCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same events; the default is 1.")
  void seed(String value) {
    keys.put("seed", value);
  }

  @Option(
      names = "--multiplicity",
      paramLabel = "N",
      description = "Charged particles in an event, instead of the preset's.")
  void multiplicity(String value) {
    keys.put("multiplicity", value);
  }

  @Option(
      names = "--noise",
      paramLabel = "X",
      description = "Noise clusters for each cluster of a particle; the default is 0.1.")
  void noise(String value) {
    keys.put("noise", value);
  }

  @Option(
      names = "--loss",
      paramLabel = "X",
      description = "The chance that a pad row misses a particle; the default is 0.05.")
  void loss(String value) {
    keys.put("loss", value);
  }

  @Option(
      names = "--smearing",
      paramLabel = "X",
      description = "Scales the detector's cluster errors; the default is 1.")
  void smearing(String value) {
    keys.put("smearing", value);
  }

  @Option(
      names = "--bz",
      paramLabel = "TESLA",
      description = "The field along z; the default is 0.5, or that of --settings.")
  void bz(String value) {
    tracking.bz = value;
  }

  @Option(
      names = "--field",
      paramLabel = "solenoid|uniform",
      description = "The detector's field map (the default), or the same field everywhere.")
  void field(String value) {
    tracking.field = value;
  }

  @Option(names = "--detector", paramLabel = "NAME|FILE", description = ReaderOptions.DETECTOR)
  void detector(String value) {
    tracking.detector = value;
  }

  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description =
          "Tracking settings. The events are distorted so that they need its calibration.")
  void settings(Path file) {
    tracking.settingsFile = file;
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (events < 1) {
      throw usage("--events: " + events + " is below 1");
    }
    TrackingSettings settings = start();
    refuseToMixEvents();
    long clusters;
    try (EventWriter.Output output = open(settings)) {
      String text = TrackingSettingsText.write(settings);
      AtomicFiles.write(out.resolve(SETTINGS_FILE), file -> file.write(text.getBytes(UTF_8)));
      EventSettings.write(out, settings.bz(), settings.field() == FieldModel.UNIFORM);
      clusters =
          new Production(container.service(EventReader.class), signalled).write(events, output);
      output.finish();
    }
    System.err.printf("events written=%s clusters=%s%n", events, clusters);
    return ExitCode.OK;
  }

  private TrackingSettings start() throws IOException, BundleException {
    tracking.command = command;
    tracking.inputs = List.of();
    if (tracking.bz == null && tracking.settingsFile == null) {
      tracking.bz = DEFAULT_BZ;
    }
    TrackingSettings settings = tracking.tracking();
    keys.putIfAbsent("multiplicity", preset.particles);
    keys.put("rate", 0);
    try {
      TrackingOptions.startComponents(
          container,
          Map.of(SIMULATOR, keys, TrackingSettingsText.PID, TrackingSettingsText.toMap(settings)));
    } catch (CommandFailure refusal) {
      String message = String.valueOf(refusal.getMessage());
      boolean typed = keys.keySet().stream().anyMatch(key -> message.startsWith(key + ": "));
      throw typed ? usage("--" + message) : refusal;
    }
    return settings;
  }

  /** Only an earlier simulation is replaced, and only if none of it would stay. */
  private void refuseToMixEvents() throws IOException {
    if (!Files.isDirectory(out)) {
      return;
    }
    String ending = format.equalsIgnoreCase("cav1") ? "dump" : format;
    boolean simulated = Files.exists(out.resolve(SETTINGS_FILE));
    try (Stream<Path> files = Files.list(out)) {
      for (Path file : files.sorted().toList()) {
        Matcher name = ReaderOptions.eventName(file);
        if (name.matches()
            && !(simulated
                && name.group(2).equalsIgnoreCase(ending)
                && Long.parseLong(name.group(1)) < events)) {
          throw usage(
              "--out: " + file + " is another set's event; remove it, or choose another folder");
        }
      }
    }
  }

  private EventWriter.Output open(TrackingSettings settings) throws IOException, BundleException {
    if (ReaderOptions.isParquet(format)) {
      container.use(ReaderOptions.PARQUET_BUNDLE);
    }
    try {
      return container
          .service(EventWriter.class)
          .toFolder(out, format, settings.detector(), OptionalDouble.empty());
    } catch (IllegalArgumentException refused) {
      throw usage("--format: " + refused.getMessage());
    }
  }
}
