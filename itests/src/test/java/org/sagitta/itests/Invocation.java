package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * A command that has been started. Closing it kills one that still runs, and deletes its temporary
 * folder.
 */
record Invocation(Process process, Path outFile, Path errFile, Path temporary)
    implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  /** Starts the unpacked launcher in a folder, with arguments as a shell takes them. */
  static Invocation sagitta(Path folder, String arguments) throws IOException {
    return sagittaAfter(":", folder, arguments);
  }

  /** Starts it likewise, after a shell command that sets a limit or a variable. */
  static Invocation sagittaAfter(String setUp, Path folder, String arguments) throws IOException {
    String launcher = Distribution.HOME.resolve("sagitta").toString();
    return start(folder, List.of("sh", "-c", setUp + "; exec \"$0\" " + arguments, launcher));
  }

  static Invocation start(Path folder, List<String> command) throws IOException {
    Path logs = Distribution.scratch("logs");
    Path out = logs.resolve("out");
    Path err = logs.resolve("err");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("SAGITTA_"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Path temporary = Files.createDirectory(logs.resolve("tmp"));
    builder.environment().put("TMPDIR", temporary.toString());
    builder
        .environment()
        .put("XDG_STATE_HOME", folder.toAbsolutePath().resolve(".state").toString());
    builder.redirectOutput(out.toFile()).redirectError(err.toFile());
    return new Invocation(builder.start(), out, err, temporary);
  }

  /** Waits for the end. */
  Invocation assertStatus(int status) throws IOException {
    try (Invocation self = this) {
      await().atMost(PATIENCE).until(() -> !self.process.isAlive());
    }
    assertThat(process.exitValue()).as("the status after:%n%s", err()).isEqualTo(status);
    return this;
  }

  /** Waits until standard error has some text. */
  void awaitMessage(String text) throws IOException {
    await().atMost(PATIENCE).until(() -> !process.isAlive() || err().contains(text));
    assertThat(err()).contains(text);
  }

  /** Sends the TERM signal. */
  Invocation terminate() {
    process.destroy();
    return this;
  }

  List<String> out() throws IOException {
    return Files.readAllLines(outFile);
  }

  String err() throws IOException {
    return Files.readString(errFile);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    delete(temporary.toFile());
  }

  private static void delete(File file) {
    if (!file.delete()) {
      Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(Invocation::delete);
      file.delete();
    }
  }
}
