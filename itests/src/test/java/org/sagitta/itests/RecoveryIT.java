package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.sagitta.itests.Invocation.sagitta;
import static org.sagitta.itests.Invocation.sagittaAfter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The live chain through a kill, a full disk and bad events. */
class RecoveryIT {
  private static final String RUN = "run --config .";

  @TempDir Path folder;

  @BeforeEach
  void describeTheChain() throws IOException {
    configure("tracking", "bz = 0.5");
    configure("reader.file-a", "paths = events");
    configure("sink.file-a", "path = out/t.csv\nrotateEvents = 20");
  }

  @Test
  void afterAKillARestartGoesOnWithoutGapOrRepeatAndWithTheLastGoodSettings() throws IOException {
    int events = 600;
    EventFiles.repeated(folder.resolve("events"), events);
    try (Invocation killed = sagitta(folder, RUN)) {
      await()
          .atMost(Duration.ofMinutes(3))
          .pollInterval(Duration.ofMillis(5))
          .until(() -> Files.exists(folder.resolve("out/t.set-000002.csv")));
      killed.process().destroyForcibly().onExit().join();
    }
    configure("tracking", "bz = 5");

    Invocation restart = sagitta(folder, RUN).assertStatus(0);

    assertThat(restart.err()).contains("goes on at position", "last good settings stay in force");
    Table.ofSets(folder.resolve("out"), "t", ".csv").assertPionsIn(numbers(events));
  }

  @Test
  void aRestartReadsJustTheEventsThatAreNotDoneWhateverHasComeAndGone() throws IOException {
    Path events = EventFiles.repeated(folder.resolve("events"), 7);
    Path late = event(events, 2);
    Path aside = Files.move(late, folder.resolve("aside"));
    sagitta(folder, RUN + " --events 4").assertStatus(0);
    Files.delete(event(events, 1));
    Files.delete(event(events, 3));
    Files.delete(event(events, 5));
    Files.move(aside, late);

    assertThat(sagitta(folder, RUN).assertStatus(0).err()).contains("are gone: 1", "event.5");

    assertThat(Table.ofSets(folder.resolve("out"), "t", ".events.csv").column("event"))
        .containsExactly("0", "1", "3", "4", "6", "2");
  }

  private static Path event(Path events, int number) {
    return events.resolve("event." + number + ".csv");
  }

  @Test
  void aFullDiskPausesTheChainAndItGoesOnOnceThereIsRoom() throws IOException {
    int events = 100;
    EventFiles.repeated(folder.resolve("events"), events);
    configure("sink.file-a", "path = out/t.csv");

    try (Invocation run = sagittaAfter("ulimit -S -f 400", folder, RUN)) {
      run.awaitMessage("Alarm chain.sink.");
      makeRoomFor(run);

      assertThat(run.assertStatus(0).out()).containsExactly("events read=100 written=100 failed=0");
    }
    Table.read(folder.resolve("out/t.csv")).assertPionsIn(numbers(events));
  }

  @Test
  void aDiskThatFillsAsAParquetFileEndsCostsNoEvent() throws IOException {
    EventFiles.repeated(folder.resolve("events"), 200);
    configure("sink.file-a", "path = out/t.parquet\npositions = true");
    sagitta(folder, "track events --bz 0.5 --positions --out whole/t.parquet").assertStatus(0);

    try (Invocation run = sagittaAfter("ulimit -S -f 100", folder, RUN)) {
      run.awaitMessage("Alarm chain.sink.");
      makeRoomFor(run);
      run.assertStatus(0);
    }
    assertThat(folder.resolve("out/t.clusters.parquet"))
        .hasSize(Files.size(folder.resolve("whole/t.clusters.parquet")));
  }

  @Test
  void trackReplaysAQuarantinedEvent() throws IOException {
    Path events = EventFiles.tables(folder.resolve("events"), 2);
    Files.writeString(events.resolve("event.1.csv"), "90,1,2,36,3\n", StandardOpenOption.APPEND);

    assertThat(sagitta(folder, RUN).assertStatus(1).out())
        .containsExactly("events read=2 written=1 failed=1");

    String kept = "sagitta-output/quarantine/run-0.event-1";
    assertThat(folder.resolve(kept + "/reason.txt")).content().contains("sector 36", "event.1.csv");
    String replay = "track %s --settings %<s/settings.cfg --out again.csv".formatted(kept);
    assertThat(sagitta(folder, replay).assertStatus(1).err())
        .containsPattern("event.1.clusters: byte offset \\d+: sector 36");
  }

  private void makeRoomFor(Invocation run) throws IOException {
    String pid = Long.toString(run.process().pid());
    Invocation.start(folder, List.of("prlimit", "--pid", pid, "--fsize=1000000000:"))
        .assertStatus(0);
  }

  private static String[] numbers(int events) {
    return IntStream.range(0, events).mapToObj(Integer::toString).toArray(String[]::new);
  }

  private void configure(String name, String text) throws IOException {
    Files.writeString(folder.resolve("sagitta." + name + ".cfg"), text);
  }
}
