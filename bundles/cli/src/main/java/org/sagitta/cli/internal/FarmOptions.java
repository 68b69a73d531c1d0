package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.Alarm;
import org.sagitta.api.Alarms;
import org.sagitta.api.farm.Farm;
import org.sagitta.support.SettingsFiles;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say which farm a command works on, and the settings that they stand for. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmOptions {
  static final String FARM = "sagitta.farm";
  static final String WORKER = FARM + ".worker";
  static final String COLLECTOR = FARM + ".collector";

  private static final String BOOTSTRAP = "bootstrap.servers";
  private static final Duration TICK = Duration.ofMillis(50);

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--brokers",
      paramLabel = "HOST:PORT,...",
      description = "Some of Kafka's brokers. Required, unless --kafka or --config gives them.")
  @Nullable String brokers;

  @Option(
      names = "--kafka",
      paramLabel = "FILE",
      description = "Properties for Kafka's clients, such as those of TLS and SASL.")
  @Nullable Path kafka;

  @Option(names = "--farm", paramLabel = "NAME", description = "The farm; the default is sagitta.")
  @Nullable String name;

  @Option(
      names = "--lanes",
      paramLabel = "N",
      description =
          "If the farm is new: its partitions, which bound its busy workers; the default is 24.")
  @Nullable Integer lanes;

  @Option(
      names = "--config",
      paramLabel = "DIR",
      description = "A folder of further .cfg files, read once. Options win.")
  @Nullable Path config;

  /** Returns the settings of the folder and of these options, by PID, to be added to. */
  Map<String, Map<String, ?>> settings() throws IOException {
    Map<String, Map<String, ?>> settings =
        config == null ? new HashMap<>() : new ConfigFolder(config).read();
    Map<String, Object> farm = new HashMap<>(kafka == null ? Map.of() : fromClientFile(kafka));
    Optional.ofNullable(brokers).ifPresent(given -> farm.put("brokers", given));
    Optional.ofNullable(name).ifPresent(given -> farm.put("name", given));
    Optional.ofNullable(lanes).ifPresent(given -> farm.put("lanes", given));
    if (!override(settings, FARM, farm).containsKey("brokers")) {
      throw new ParameterException(
          command.commandLine(), "--brokers is required; for example, --brokers kafka1:9092");
    }
    return settings;
  }

  /** Returns the farm's settings that a file of properties for Kafka's clients stands for. */
  static Map<String, Object> fromClientFile(Path file) {
    Map<String, Object> farm = new HashMap<>();
    SettingsFiles.read(file)
        .forEach(
            (key, value) -> farm.put(key.equals(BOOTSTRAP) ? "brokers" : "kafka." + key, value));
    return farm;
  }

  /** Sets some keys of a PID, and returns all of its keys. */
  static Map<String, ?> override(
      Map<String, Map<String, ?>> settings, String pid, Map<String, ?> values) {
    Map<String, Object> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(settings.getOrDefault(pid, Map.of()));
    all.putAll(values);
    settings.put(pid, all);
    return all;
  }

  /** Sets those of a PID's keys that are not set yet. */
  static void fillIn(Map<String, Map<String, ?>> settings, String pid, Map<String, ?> defaults) {
    Map<String, ?> given = Objects.requireNonNullElse(settings.put(pid, defaults), Map.of());
    override(settings, pid, given);
  }

  /** Starts only what it takes to talk to the farm, with these of its keys set on top. */
  Farm connect(Container container, BooleanSupplier signalled, Map<String, ?> values)
      throws IOException, BundleException, InterruptedException {
    Container.keepNoLastGoodSettings();
    container.startWithoutTrackers(Map.of(FARM, override(settings(), FARM, values)));
    return await(container, Farm.class, signalled, false);
  }

  /** Starts the bundles, or fails if none reads some of the settings. */
  static void start(Container container, Map<String, Map<String, ?>> settings)
      throws IOException, BundleException {
    Container.keepNoLastGoodSettings();
    container.start(settings);
    refuseUnreadPids(container);
  }

  /** Fails if a file of --config has a name that means nothing. */
  static void refuseUnreadPids(Container container) {
    for (String pid : container.unreadPids()) {
      throw new CommandFailure(pid + ": no component has this PID");
    }
  }

  /**
   * Waits for a service that comes once the brokers have answered.
   *
   * @param patient whether to go on waiting after they have failed to
   */
  static <T> T await(Container container, Class<T> type, BooleanSupplier signalled, boolean patient)
      throws InterruptedException {
    while (true) {
      for (String failure : container.components().failures()) {
        throw new CommandFailure(failure);
      }
      Optional<T> service = container.find(type);
      if (service.isPresent()) {
        return service.get();
      }
      Stream<String> alarms = container.service(Alarms.class).active().stream().map(Alarm::name);
      if (signalled.getAsBoolean() || (!patient && alarms.anyMatch("farm.brokers"::equals))) {
        throw new CommandFailure("the farm cannot be reached");
      }
      Thread.sleep(TICK.toMillis());
    }
  }
}
