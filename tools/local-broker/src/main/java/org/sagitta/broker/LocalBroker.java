package org.sagitta.broker;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Properties;
import java.util.UUID;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;

/**
 * Runs one Kafka node in a folder, until it is killed or its parent ends. Once it serves, the
 * folder has the settings for its clients, in {@code client.properties}. In a folder that it has
 * run in before, it comes back with the same ports and records.
 */
public final class LocalBroker {
  private static final String LOOPBACK = "127.0.0.1";
  private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule";
  private static final String JAAS = "sasl.jaas.config";
  private static final String BROKER_JAAS = "listener.name.broker.plain." + JAAS;

  private LocalBroker() {}

  /** Takes the folder, which is made if need be, for its owner alone. */
  public static void main(String[] arguments) throws IOException {
    ProcessHandle.current().parent().ifPresent(LocalBroker::endWith);
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    Path client = folder.resolve("client.properties");
    Path server = folder.resolve("server.properties");
    Files.deleteIfExists(client);
    if (!Files.exists(server)) {
      store(newNode(folder.resolve("log")), server);
      String id = "--cluster-id=" + Uuid.randomUuid();
      StorageTool.execute(new String[] {"format", id, "--config=" + server}, System.out);
    }
    Properties settings = load(Files.newInputStream(server));
    KafkaRaftServer kafka =
        new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
    kafka.startup();
    store(clientOf(settings), client);
    kafka.awaitShutdown();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing comes after it.
  private static void endWith(ProcessHandle parent) {
    parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
  }

  private static Properties newNode(Path log) throws IOException {
    Properties settings = load(LocalBroker.class.getResourceAsStream("/broker.properties"));
    try (ServerSocket first = freePort();
        ServerSocket second = freePort()) {
      String broker = "BROKER://" + LOOPBACK + ":" + first.getLocalPort();
      String controller = LOOPBACK + ":" + second.getLocalPort();
      settings.setProperty("listeners", broker + ",CONTROLLER://" + controller);
      settings.setProperty("advertised.listeners", broker);
      settings.setProperty("controller.quorum.voters", "1@" + controller);
    }
    String login =
        "%s required username=\"farm\" password=\"%s\" user_farm=\"%<s\";"
            .formatted(LOGIN, UUID.randomUUID());
    settings.setProperty(BROKER_JAAS, login);
    settings.setProperty("listener.name.controller.plain." + JAAS, login);
    settings.setProperty("log.dirs", log.toString());
    return settings;
  }

  private static ServerSocket freePort() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  private static Properties clientOf(Properties node) {
    Properties client = new Properties();
    String address = node.getProperty("advertised.listeners").replace("BROKER://", "");
    client.setProperty("bootstrap.servers", address);
    client.setProperty("security.protocol", "SASL_PLAINTEXT");
    client.setProperty("sasl.mechanism", "PLAIN");
    client.setProperty(JAAS, node.getProperty(BROKER_JAAS));
    return client;
  }

  private static Properties load(InputStream in) throws IOException {
    try (in) {
      Properties settings = new Properties();
      settings.load(in);
      return settings;
    }
  }

  /** The file appears whole, since others wait for it. */
  private static void store(Properties settings, Path file) throws IOException {
    Path draft = file.resolveSibling("draft");
    try (OutputStream out = Files.newOutputStream(draft)) {
      settings.store(out, null);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
