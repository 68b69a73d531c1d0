package org.sagitta.sink.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sagitta.sink.file.internal.Fixtures.READER;
import static org.sagitta.sink.file.internal.Fixtures.SETTINGS;
import static org.sagitta.sink.file.internal.Fixtures.admission;
import static org.sagitta.sink.file.internal.Fixtures.column;
import static org.sagitta.sink.file.internal.Fixtures.names;
import static org.sagitta.sink.file.internal.Fixtures.run;
import static org.sagitta.sink.file.internal.Fixtures.sink;
import static org.sagitta.sink.file.internal.Fixtures.tracked;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;

class FileSinkTest {
  @TempDir Path folder;
  private Path table;

  @BeforeEach
  void nameTheTable() {
    table = folder.resolve("t.csv");
  }

  private FileSink rotating(double megabytes, int keep) {
    return new FileSink(
        Map.of("path", table, "rotateMegabytes", megabytes, "keepSets", keep, "resume", false));
  }

  @Test
  void filesAppearAndEventsAreDurableOnlyWhenTheRunIsFinished() throws Exception {
    FileSink sink = sink(table);
    sink.write(tracked(4));

    assertThat(names(folder)).allMatch(name -> name.endsWith(".part") || name.endsWith(".lock"));
    assertThat(sink.durable(READER)).isEmpty();
    run(sink);
    assertThat(names(folder)).containsExactly("t.csv", "t.events.csv", "t.settings.cfg");
    assertThat(sink.durable(READER)).hasValue(4);
    assertThat(sink.durable("another")).isEmpty();
  }

  @Test
  void aNewSinkStartsAfreshAndReplacesTheTableOnlyIfItFinishes() throws Exception {
    run(sink(table), tracked(0));
    FileSink abandoned = sink(table);
    assertThat(abandoned.durable(READER)).isEmpty();
    abandoned.write(tracked(1));
    abandoned.stop();

    assertThatIOException().isThrownBy(abandoned::finish);
    assertThat(names(folder)).hasSize(3);
    assertThat(column(table, "event")).containsExactly("0");
    run(sink(table), tracked(2));
    assertThat(column(table, "event")).containsExactly("2");
  }

  @Test
  void aSinkNeverReplacesWhatItHasCalledDurable() throws Exception {
    FileSink sink = sink(table);
    sink.write(tracked(0));
    sink.finish();
    sink.finish();
    run(sink, tracked(1));

    assertThat(column(table, "event")).containsExactly("0");
    assertThat(column(folder.resolve("t.set-000001.csv"), "event")).containsExactly("1");
  }

  @Test
  void rotationKeepsEverythingByDefault() throws Exception {
    FileSink sink = rotating(1e-6, 0);
    sink.write(tracked(0));
    assertThat(sink.durable(READER)).hasValue(0);
    run(sink, tracked(1));
    FileSink stoppedMidSet = rotating(1, 0);
    stoppedMidSet.write(tracked(2));
    stoppedMidSet.write(tracked(3));
    stoppedMidSet.stop();

    assertThat(names(folder)).hasSize(9);
    assertThat(column(folder.resolve("t.set-000002.csv"), "event")).containsExactly("1");
    assertThat(column(folder.resolve("t.set-000003.csv"), "event")).containsExactly("2", "3");
  }

  @Test
  void aBoundHoldsOverRestartsAndCrashesAndSparesOtherFiles() throws Exception {
    Files.writeString(folder.resolve("t.20260101.csv"), "the user's own");
    for (int start = 1; start <= 5; start++) {
      Files.writeString(folder.resolve("t.set-00000" + start + ".csv.part"), "left by a crash");
      run(rotating(1, 2), tracked(start));
    }

    assertThat(names(folder))
        .hasSize(7)
        .contains("t.20260101.csv", "t.set-000004.csv", "t.set-000005.csv");
  }

  @Test
  void aWriteThatFailsLeavesNothingAndCanBeRepeated() throws Exception {
    TrackingSettings later = TrackingSettingsText.fromMap(Map.of("bz", -0.2));
    Outcome changed =
        new Outcome.Tracked(admission(1, later), ((Outcome.Tracked) tracked(1)).tracks());
    FileSink sink = sink(table);
    Path first = Files.createDirectory(folder.resolve("t.events.csv"));
    assertThatIOException().isThrownBy(() -> sink.write(tracked(0))).withMessageContaining("t.ev");
    Files.delete(first);
    sink.write(tracked(0));

    Path second = Files.createDirectory(new FileSet(table, Format.CSV).settings(later.hash()));
    assertThatIOException().isThrownBy(() -> sink.write(changed));
    Files.delete(second);
    run(sink, changed, tracked(2));

    assertThat(column(table, "event")).containsExactly("0", "1", "2");
    assertThat(column(folder.resolve("t.events.csv"), "event")).containsExactly("0", "1", "2");
  }

  @Test
  void aRunThatWasAbortedIsRedoneWithoutARepeat() throws Exception {
    FileSink sink = sink(table);
    sink.write(tracked(0));
    sink.write(tracked(1));
    run(sink, tracked(0), tracked(1), tracked(2));

    assertThat(column(table, "event")).containsExactly("0", "1", "2");
  }

  @Test
  void theTrackTableDoesNotAppearWithoutItsEventTable() throws Exception {
    FileSink sink = sink(table);
    sink.write(tracked(0));
    Files.createDirectory(folder.resolve("t.events.csv"));

    assertThatIOException().isThrownBy(sink::finish).withMessageContaining("t.events.csv");
    assertThat(table).doesNotExist();
    assertThat(sink.durable(READER)).isEmpty();
    sink.stop();
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.csv", "t.events.csv"})
  void anInputIsNeverReplaced(String name) throws Exception {
    Path input = folder.resolve(name);
    String source = Files.writeString(input, "x,y,z,sector,row").toString();
    Outcome.Admission event =
        new Outcome.Admission(EventId.of(0, 0), new Position(READER, 0), source, 0, SETTINGS);
    FileSink sink = sink(folder.resolve("./t.csv"));

    assertThatIOException()
        .isThrownBy(() -> sink.write(new Outcome.Failed(event, "bad")))
        .withMessageContaining("it is an input");
    sink.finish();
    sink.stop();
    assertThat(input).hasContent("x,y,z,sector,row");
  }

  @Test
  void anInterruptDoesNotCostTheFiles() throws Exception {
    FileSink sink = sink(table);
    Thread.currentThread().interrupt();
    run(sink, tracked(0));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(column(table, "event")).containsExactly("0");
  }

  @Test
  void whatCannotWorkIsRefusedAtTheStart() throws Exception {
    Path underAFile = Files.createFile(folder.resolve("file")).resolve("t.csv");
    FileSink first = sink(table);

    assertThatThrownBy(() -> sink(table)).hasMessageContaining("another run or sink");
    assertThatThrownBy(() -> sink(folder)).hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> sink(folder.resolve("t.root"))).hasMessageContaining("end in .csv");
    assertThatThrownBy(() -> sink(underAFile)).hasMessageContaining("cannot write " + underAFile);
    assertThatThrownBy(() -> rotating(0, 3)).hasMessageContaining("needs rotateMegabytes");
    first.stop();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aSymbolicLinkIsFollowedAndKept() throws Exception {
    Files.createSymbolicLink(table, Path.of("elsewhere"));
    run(sink(table), tracked(0));

    assertThat(table).isSymbolicLink();
    assertThat(column(folder.resolve("elsewhere"), "event")).containsExactly("0");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aPipeGetsTheTrackTableAloneAndARefusedWriteNamesThePath() throws Exception {
    assertThat(new ProcessBuilder("mkfifo", table.toString()).start().waitFor()).isZero();
    FileSink sink;
    // Opened for writing too, a pipe does not wait for its other end.
    try (RandomAccessFile pipe = new RandomAccessFile(table.toFile(), "rw")) {
      sink = sink(table);
      sink.write(tracked(7));

      assertThat(pipe.readLine()).startsWith("event,track,");
      assertThat(pipe.readLine()).startsWith("7,0,");
    }

    assertThatIOException()
        .isThrownBy(() -> sink.write(tracked(8)))
        .withMessageStartingWith("cannot write " + table);
    assertThat(names(folder)).containsExactly("t.csv");
    assertThat(sink.durable(READER)).isEmpty();
    sink.stop();
  }
}
