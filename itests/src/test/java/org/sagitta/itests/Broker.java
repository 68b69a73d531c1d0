package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.support.SettingsFiles;

/** The broker of `farm local`, as a process that a test can kill and start again. */
final class Broker implements AutoCloseable {
  private static final Path JARS = unpack();

  private final Path folder = Distribution.scratch("broker");
  private Invocation server;

  Broker() throws IOException {
    start();
  }

  /** Makes sure that the unpacked distribution has the broker. */
  static void install() {
    assertThat(JARS).isDirectory();
  }

  private static Path unpack() {
    Path archive = Distribution.CHECKOUT.resolve("tools/local-broker/target/sagitta-broker.tar");
    try {
      Invocation.start(Distribution.HOME, List.of("tar", "-xf", archive.toString()))
          .assertStatus(0);
      return Distribution.HOME.resolve("broker");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void start() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    server =
        Invocation.start(
            folder,
            List.of(
                java,
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                JARS + "/*",
                "org.sagitta.broker.LocalBroker",
                folder.toString()));
    await()
        .atMost(Duration.ofMinutes(3))
        .until(() -> !server.process().isAlive() || Files.exists(clientFile()));
    assertThat(clientFile()).as(server.err()).exists();
  }

  private Path clientFile() {
    return folder.resolve("client.properties");
  }

  void killAndRestart() throws IOException {
    server.process().destroyForcibly().onExit().join();
    Files.delete(clientFile());
    start();
  }

  long pid() {
    return server.process().pid();
  }

  /** Returns the settings that its clients need, and a short time-out for dead workers. */
  Map<String, String> clientSettings() {
    Map<String, String> settings = new HashMap<>(SettingsFiles.read(clientFile()));
    settings.put("session.timeout.ms", "6000");
    return settings;
  }

  Clients clients() {
    return new Clients(List.of(clientSettings().get("bootstrap.servers")), clientSettings());
  }

  @Override
  public void close() {
    server.close();
  }
}
