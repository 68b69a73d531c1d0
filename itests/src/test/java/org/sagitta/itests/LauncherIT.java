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

  private Invocation shell(String command) throws IOException {
    return Invocation.start(folder, List.of("sh", "-c", command));
  }

  private List<Path> filesIn(String name) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve(name))) {
      return files.toList();
    }
  }
}
