package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * `farm local` beside `track`. With -Dsagitta.farm=full: every count of workers, and central
 * events.
 */
class FarmLocalIT {
  private static final boolean FULL = "full".equals(System.getProperty("sagitta.farm"));

  @TempDir Path folder;

  @BeforeAll
  static void installTheBroker() {
    Broker.install();
  }

  @Test
  void realEventsGiveTheTableOfTrack() throws IOException {
    Path pp = Distribution.CHECKOUT.resolveSibling("shared/data/pp");
    assumeTrue(Files.isDirectory(pp), "there are no real events in ../shared/data/pp");

    assertSameTables("'" + pp + "' --bz -0.5", FULL ? List.of(1, 2, 4) : List.of(2));
  }

  @Test
  void soDoCentralEventsOnABrokerWithDefaultLimits() throws IOException {
    assumeTrue(FULL, "it takes minutes; run it with -Dsagitta.farm=full");
    Invocation.sagitta(folder, "simulate --multiplicity 20000 --events 2 --bz 0.5 --out central")
        .assertStatus(0);

    assertSameTables("central --bz 0.5", List.of(1, 2, 4));
  }

  @Test
  void badOptionsFailBeforeABrokerStarts() throws IOException {
    String command = "farm local nowhere --bz 0.5 --out t.csv --workers ";

    assertThat(Invocation.sagitta(folder, command + 0).assertStatus(2).err())
        .contains("--workers: 0 is outside");
    assertThat(Invocation.sagitta(folder, command + 1).assertStatus(1).err()).contains("nowhere");
  }

  private void assertSameTables(String input, List<Integer> workerCounts) throws IOException {
    Invocation.sagitta(folder, "track " + input + " --out one.csv").assertStatus(0);
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    for (int workers : workerCounts) {
      String local = "farm local " + input + " --out farm.csv --workers " + workers;
      Invocation.sagittaAfter("export SAGITTA_JAVA_OPTS=-Djava.io.tmpdir=tmp", folder, local)
          .assertStatus(0);

      assertThat(Files.mismatch(folder.resolve("farm.csv"), folder.resolve("one.csv")))
          .isEqualTo(-1);
      assertThat(folder.resolve("farm.settings.cfg"))
          .hasSameBinaryContentAs(folder.resolve("one.settings.cfg"));
      assertThat(temporary).isEmptyDirectory();
      assertThat(ProcessHandle.allProcesses())
          .noneMatch(
              process -> process.info().commandLine().orElse("").contains(temporary.toString()));
    }
  }
}
