package org.sagitta.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.sagitta.support.AtomicFiles;

/** A broker and workers as child processes, in a folder that goes with them. */
final class LocalFarm implements AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final int LOG_LINES_SHOWN = 10;
  private static final String BROKER = "broker";

  private final Path home = Path.of(System.getProperty("sagitta.bundles")).resolveSibling("");
  private final Path folder = Files.createTempDirectory("sagitta-farm-").toAbsolutePath();
  private final Path clientFile = folder.resolve(BROKER).resolve("client.properties");
  private final Map<String, Process> children = new LinkedHashMap<>();

  LocalFarm() throws IOException {}

  /** Starts the broker, and returns the farm's settings once it serves. */
  Map<String, Object> startBroker(BooleanSupplier signalled)
      throws IOException, InterruptedException {
    Path jars = home.resolve(BROKER);
    if (!Files.isDirectory(jars)) {
      throw new CommandFailure("Kafka's broker is missing: unpack sagitta-broker.tar in " + home);
    }
    launch(
        BROKER,
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx512m",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        jars + File.separator + "*",
        "org.sagitta.broker.LocalBroker",
        folder.resolve(BROKER).toString());
    while (!Files.exists(clientFile)) {
      pause(signalled);
    }
    return FarmOptions.fromClientFile(clientFile);
  }

  /** Starts workers with some settings, by PID. */
  void startWorkers(int workers, Map<String, Map<String, ?>> settings) throws IOException {
    Path config = Files.createDirectory(folder.resolve("config"));
    for (Map.Entry<String, Map<String, ?>> pid : settings.entrySet()) {
      Properties text = new Properties();
      pid.getValue().forEach((key, value) -> text.setProperty(key, value.toString()));
      AtomicFiles.write(config.resolve(pid.getKey() + ".cfg"), out -> text.store(out, null));
    }
    for (int number = 1; number <= workers; number++) {
      String name = "worker-" + number;
      launch(
          name,
          home.resolve("sagitta").toString(),
          "farm",
          "worker",
          "--end-with-parent",
          "--name=" + name,
          "--kafka=" + clientFile,
          "--config=" + config);
    }
  }

  private void launch(String name, String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // A killed worker leaves its framework's storage behind, so that lies in the folder too.
    builder
        .environment()
        .merge("_JAVA_OPTIONS", "\"-Djava.io.tmpdir=" + folder + "\"", (a, b) -> a + " " + b);
    children.put(name, builder.redirectOutput(logOf(name).toFile()).start());
  }

  private Path logOf(String name) {
    return folder.resolve(name + ".log");
  }

  /** Waits a moment while the farm starts, and fails if any child has ended. */
  void pause(BooleanSupplier signalled) throws IOException, InterruptedException {
    Thread.sleep(TICK.toMillis());
    if (signalled.getAsBoolean()) {
      throw new CommandFailure("the run was aborted");
    }
    for (String name : ended()) {
      throw endOf(name);
    }
  }

  /** Fails if the broker has ended, or every worker. While one lives, it does the others' work. */
  void checkAlive() throws IOException {
    List<String> ended = ended();
    if (ended.contains(BROKER) || ended.size() == children.size() - 1) {
      throw endOf(ended.get(0));
    }
  }

  private List<String> ended() {
    return children.entrySet().stream()
        .filter(child -> !child.getValue().isAlive())
        .map(Map.Entry::getKey)
        .toList();
  }

  private CommandFailure endOf(String name) throws IOException {
    List<String> log =
        new String(Files.readAllBytes(logOf(name)), UTF_8)
            .lines()
            .filter(line -> !line.startsWith("Picked up"))
            .toList();
    List<String> last = log.subList(Math.max(0, log.size() - LOG_LINES_SHOWN), log.size());
    return new CommandFailure("the farm's " + name + " has ended:\n" + String.join("\n", last));
  }

  /** Nothing of theirs is worth keeping, so they are killed. */
  @Override
  public void close() throws IOException {
    children.values().forEach(Process::destroyForcibly);
    children.values().forEach(child -> child.onExit().join());
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
