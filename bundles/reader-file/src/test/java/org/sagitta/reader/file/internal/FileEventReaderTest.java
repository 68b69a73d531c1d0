package org.sagitta.reader.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sagitta.reader.file.internal.Fixtures.HEADER;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.reason;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.delivery.EventReader.Cursor;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;

class FileEventReaderTest {
  @TempDir Path folder;

  private Path event(String name, int x) throws IOException {
    return Files.writeString(folder.resolve(name), HEADER + x + ",0,0,0,0\n");
  }

  @Test
  void aFolderMeansItsEventFilesInNumericOrder() throws Exception {
    for (String name : List.of("event.10.csv", "event.9.csv", "event.9.csv~", "event.02.txt")) {
      event(name, 1);
    }
    event("notes.csv", 1);
    Files.createDirectory(folder.resolve("event.3.csv"));

    assertThat(reader(folder).size()).hasValue(3);
    assertThat(readAll(reader(folder), 0)).map(e -> e.id().number()).containsExactly(2L, 9L, 10L);
    assertThat(readAll(reader(folder), 2)).map(e -> e.id().number()).containsExactly(10L);
  }

  @Test
  void aFileWithNoNumberGetsOneThatIsFree() throws Exception {
    FileEventReader reader = reader(event("a.csv", 1), event("event.0.csv", 1), event("b", 1));

    assertThat(readAll(reader, 0)).map(e -> e.id().number()).containsExactly(1L, 0L, 2L);
  }

  @Test
  void pathsThatGiveNoClearListOfEventsAreRefused() throws Exception {
    assertThatThrownBy(() -> reader()).hasMessageContaining("must name a file");
    assertThatThrownBy(() -> reader(folder.resolve("typo"))).hasMessageContaining("typo: no such");
    assertThatThrownBy(() -> reader(folder)).hasMessageContaining("has no files named event.N");
    event("event.1.csv", 1);
    event("event.1.dump", 1);
    assertThatThrownBy(() -> reader(folder))
        .hasMessageContaining("event.1.csv and event.1.dump are both event 1");
  }

  @Test
  void readingGoesOnAfterFilesThatAreBadOrGone() throws Exception {
    Path bad = event("event.0.csv.gz", 1);
    Path gone = event("event.1.csv", 1);
    event("event.2.csv", 7);
    FileEventReader reader = reader(folder);
    Files.delete(gone);
    List<Readout> events = readAll(reader, 0);

    assertThat(events.get(0).source()).isEqualTo(bad.toString());
    assertThat(reason(events.get(0))).contains("gzip file is corrupt");
    assertThat(reason(events.get(1))).startsWith("cannot be read");
    assertThat(clusters(events.get(2))).map(Cluster::x).containsExactly(7f);
  }

  @Test
  void memoryIsReusedOnlyAfterItsRelease() throws Exception {
    List<Cluster> dumped = List.of(new Cluster(9, 1, 2, 3, 4, 5, 6));
    Path dump = Files.write(folder.resolve("event.3.dump"), Fixtures.dump(dumped));
    try (Cursor cursor = reader(event("a", 1), event("b", 2), event("c", 3), dump).open(0)) {
      Readout.Complete first = (Readout.Complete) cursor.next().orElseThrow();
      Readout.Complete second = (Readout.Complete) cursor.next().orElseThrow();
      assertThat(first.clusters().x(0)).isEqualTo(1);
      first.release().run();
      cursor.next();

      assertThat(first.clusters().x(0)).isEqualTo(3);
      assertThat(second.clusters().x(0)).isEqualTo(2);
      second.release().run();
      assertThat(clusters(cursor.next().orElseThrow())).isEqualTo(dumped);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aPipeIsReadOnce() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    FutureTask<Path> writing = new FutureTask<>(() -> event("pipe", 7));
    new Thread(writing).start();

    assertThat(clusters(readAll(reader(pipe), 0).get(0))).map(Cluster::x).containsExactly(7f);
    writing.get();
  }

  @Test
  void anInterruptDoesNotCostTheEvent() throws Exception {
    Files.write(folder.resolve("event.0.dump"), Fixtures.dump(List.of()));
    try (Cursor cursor = reader(folder).open(0)) {
      Thread.currentThread().interrupt();

      assertThatThrownBy(cursor::next).isInstanceOf(InterruptedException.class);
      assertThat(clusters(cursor.next().orElseThrow())).isEmpty();
    }
  }

  @Test
  void readsRealEventsOfAlice() throws Exception {
    Path data = Path.of("../../../shared/data/pp");
    assumeTrue(Files.isDirectory(data), "the ALICE events of ../shared/data are absent");
    List<Readout> events = readAll(reader(Fixtures.ALICE, data), 0);

    assertThat(events).hasSize(60).hasOnlyElementsOfType(Readout.Complete.class);
    assertThat(events.stream().mapToInt(event -> clusters(event).size()).average().orElseThrow())
        .isBetween(20_000.0, 22_000.0);
  }
}
