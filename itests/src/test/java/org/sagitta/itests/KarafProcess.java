package org.sagitta.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;

/** An unpacked Karaf, run by its own scripts for a user who has no Maven repository. */
final class KarafProcess implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Path home = Distribution.scratch("karaf");
  private Invocation server;

  KarafProcess(Path archive) throws IOException {
    Invocation.start(home, List.of("tar", "-xzf", archive.toString(), "--strip-components", "1"))
        .assertStatus(0);
    set("org.apache.karaf.shell.cfg", "sshPort", Listeners.freePort());
  }

  Path file(String name) {
    return home.resolve(name);
  }

  /** Replaces the value of a key, with its continuation lines, in a file of etc/. */
  void set(String file, String key, Object value) throws IOException {
    Path path = file("etc/" + file);
    String line = Matcher.quoteReplacement(key + " = " + value);
    String text = Files.readString(path).replaceFirst("(?m)^" + key + " *=(.*\\\\\\n)*.*", line);
    assertThat(text).contains(key + " = " + value);
    Files.writeString(path, text);
  }

  /** Puts a file in place in one step, so that Karaf never reads half of it. */
  void put(String name, byte[] content) throws IOException {
    Files.move(Files.write(file("incoming"), content), file(name), ATOMIC_MOVE);
  }

  void configure(String pid, String text) throws IOException {
    put("etc/sagitta." + pid + ".cfg", text.getBytes(UTF_8));
  }

  void start() throws IOException {
    server = script("bin/karaf", "server");
  }

  /** Runs a command line through bin/client, and returns what it printed. */
  String client(String user, String password, String command) throws Exception {
    try (Invocation client =
        script("bin/client", "-h", "127.0.0.1", "-r", "30", "-u", user, "-p", password, command)) {
      awaitThat(() -> !client.process().isAlive());
      return String.join("\n", client.out()) + "\n" + client.err();
    }
  }

  String log() throws IOException {
    Path log = file("data/log/karaf.log");
    return Files.exists(log) ? Files.readString(log) : "";
  }

  void awaitLog(String text) throws Exception {
    awaitThat(() -> log().contains(text));
  }

  void awaitThat(Callable<Boolean> condition) throws Exception {
    await("see the logs in " + home)
        .atMost(PATIENCE)
        .until(() -> !server.process().isAlive() || condition.call());
    assertThat(condition.call()).as("%s%n%s", server.err(), log()).isTrue();
  }

  void assertListensOnLoopbackOnly() throws IOException {
    Listeners.assertOnLoopback(server.process().pid());
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
    }
  }

  private Invocation script(String... command) throws IOException {
    String setUp = "export KARAF_EXEC=exec EXTRA_JAVA_OPTS=-Duser.home=nobody; exec \"$@\"";
    List<String> words = new ArrayList<>(List.of("sh", "-c", setUp, "sh"));
    words.addAll(List.of(command));
    return Invocation.start(home, words);
  }
}
