package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Test;

/** What the launcher of a fresh installation keeps, and what it does not. */
public class LauncherIT {
  private Path folder;

  @Before
  public void install() throws IOException {
    folder = Distribution.scratch("launcher ");
    Invocation.start(folder, List.of("cp", "-R", Distribution.HOME.toString(), "home"))
        .assertStatus(0);
    shell("rm -rf home/cache && mkdir tmp").assertStatus(0);
  }

  @Test
  public void twoFirstStartsQuietlyLeaveOneArchiveThatTheNextUses() throws IOException {
    for (Invocation first :
        List.of(shell("home/sagitta --version"), shell("home/sagitta --version"))) {
      assertThat(first.assertStatus(0).out()).singleElement().asString().startsWith("sagitta ");
      assertThat(first.err()).isEmpty();
    }
    assertThat(filesIn("home/cache")).singleElement().asString().endsWith(".jsa");

    Invocation next = shell("JDK_JAVA_OPTIONS=-Xlog:class+load home/sagitta --version");
    assertThat(next.assertStatus(0).out())
        .anyMatch(line -> line.contains(".TrackCommand source: shared objects file"));
  }

  @Test
  public void itStartsQuietlyWhereNoArchiveCanBeStored() throws IOException {
    Invocation start = shell("touch home/cache && home/sagitta --version").assertStatus(0);

    assertThat(start.err()).isEmpty();
  }

  @Test
  public void aFailedAndAnEndedCommandLeaveNoTemporaryFiles() throws IOException {
    String sagitta = "SAGITTA_JAVA_OPTS=-Djava.io.tmpdir=tmp exec home/sagitta ";
    shell(sagitta + "track missing --bz 0.5 --out tracks.csv").assertStatus(1);
    try (Invocation run = shell(sagitta + "run")) {
      run.awaitMessage("Tracks go to");
      assertThat(filesIn("tmp")).hasSize(1);
      run.terminate().assertStatus(0);
    }

    assertThat(filesIn("tmp")).isEmpty();
  }

  @Test
  public void whatAKilledCommandLeavesIsInTheTemporaryFolderOfItsEnvironment() throws IOException {
    Invocation run = shell("exec home/sagitta run");
    try (run) {
      run.awaitMessage("Tracks go to");
      assertThat(run.temporary()).isDirectoryContaining("glob:**/sagitta-felix-*");
    }

    assertThat(run.temporary()).doesNotExist();
  }

  @Test
  public void aDiskThatFillsWhileRecordingLeavesNoPartOfAnArchive() throws IOException {
    shell("ulimit -f 2000 && home/sagitta --version").assertStatus(0);

    assertThat(filesIn("home/cache")).allMatch(file -> file.toFile().length() == 0);
    shell("home/sagitta --version").assertStatus(0);
  }

  @Test
  public void anArchiveThatJavaCutsShortWithoutAWordIsNotKept() throws IOException {
    startWithAJavaThatAfterRecording("truncate -s 1000000 classes").assertStatus(0);

    assertThat(filesIn("home/cache")).allMatch(file -> file.toFile().length() == 0);
  }

  @Test
  public void theNextStartClearsAwayARecordingThatWasKilled() throws IOException {
    startWithAJavaThatAfterRecording("truncate -s 1000000 classes; kill -9 $PPID").assertStatus(0);
    assertThat(filesIn("home/cache")).singleElement().matches(Files::isDirectory);

    startWithAJavaThatAfterRecording(":").assertStatus(0);

    assertThat(filesIn("home/cache")).singleElement().matches(file -> file.toFile().length() > 1e6);
  }

  private Invocation startWithAJavaThatAfterRecording(String command) throws IOException {
    Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
    Files.writeString(
        java,
        """
        #!/bin/sh
        "$REAL_HOME/bin/java" "$@" || exit
        case "$*" in *ArchiveClassesAtExit*) %s ;; esac
        """
            .formatted(command));
    return shell(
        "chmod +x jdk/bin/java && REAL_HOME=$JAVA_HOME JAVA_HOME=$PWD/jdk home/sagitta --version");
  }

  private Invocation shell(String command) throws IOException {
    return Invocation.start(folder, List.of("sh", "-c", command));
  }

  private List<Path> filesIn(String name) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve(name))) {
      return files.toList();
    }
  }
}
