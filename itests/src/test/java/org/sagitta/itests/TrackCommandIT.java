package org.sagitta.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.sagitta.itests.Invocation.sagitta;
import static org.sagitta.itests.Invocation.sagittaAfter;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackCommandIT {
  private static final String TRACK = "track events --bz 0.5 --out out/tracks.csv";

  @TempDir Path folder;

  @Test
  void theSettingsBesideATableRepeatItOnAnyNumberOfThreads() throws IOException {
    EventFiles.tables(folder.resolve("events"), 3);
    Path tracks = folder.resolve("out/tracks.csv");

    Invocation first = sagitta(folder, TRACK + " --threads 1").assertStatus(0);
    sagitta(folder, "track events --settings out/tracks.settings.cfg --threads 7 --out again.csv")
        .assertStatus(0);

    Table.read(tracks).assertPionsIn("0", "1", "2");
    assertThat(first.out()).isEmpty();
    assertThat(first.err()).contains("events read=3 written=3 failed=0").doesNotContain("\r");
    assertThat(folder.resolve("again.csv")).hasSameBinaryContentAs(tracks);
  }

  @Test
  void aRerunNamesTheClusterTableThatItOutdatesUnlessThatIsItsInput() throws IOException {
    Path events = EventFiles.tables(folder.resolve("events"), 1);
    Path clusters = folder.resolve("out/tracks.clusters.csv");
    String warning = "tracks.clusters.csv is not from this run";
    sagitta(folder, TRACK + " --positions").assertStatus(0);
    assertThat(sagitta(folder, TRACK + " --positions").assertStatus(0).err())
        .doesNotContain(warning);

    assertThat(sagitta(folder, TRACK).assertStatus(0).err()).containsOnlyOnce(warning);
    assertThat(clusters).isNotEmptyFile();

    Files.write(clusters, Files.readAllBytes(events.resolve("event.0.csv")));
    String own = TRACK.replace("events", "out/tracks.clusters.csv");
    assertThat(sagitta(folder, own).assertStatus(0).err()).doesNotContain(warning);
  }

  @Test
  void badEventsAreNamedAndTheOthersAreWritten() throws IOException {
    Path events = EventFiles.tables(folder.resolve("events"), 7);
    Files.writeString(events.resolve("event.0.csv"), EventFiles.HEADER + "\n");
    replaceLine5(events.resolve("event.2.csv"), "90,1,NaN,0,3");
    replaceLine5(events.resolve("event.3.csv"), "90,1,2,0,159");
    replaceLine5(events.resolve("event.4.csv"), "90,1,2,36,3");
    replaceLine5(events.resolve("event.5.csv"), "90,1,");
    Files.write(events.resolve("event.7.dump"), new byte[] {2, 0, 0, 0, 1, 2, 3});

    Invocation track = sagitta(folder, TRACK).assertStatus(1);

    assertThat(track.err())
        .containsPattern("event.2.csv: line 5: .*NaN")
        .containsPattern("event.3.csv: line 5: row 159")
        .containsPattern("event.4.csv: line 5: sector 36")
        .containsPattern("event.5.csv: line 5: ")
        .containsPattern("event.7.dump: byte offset 0: .*truncated")
        .contains("events read=8 written=3 failed=5")
        .doesNotContain("Exception");
    Table.read(folder.resolve("out/tracks.csv")).assertPionsIn("1", "6");
    assertThat(Table.read(folder.resolve("out/tracks.events.csv")).column("status"))
        .containsExactly("ok", "ok", "failed", "failed", "failed", "failed", "ok", "failed");
  }

  @Test
  void runningOutOfSpaceIsAnErrorAndLeavesNoOutput() throws IOException {
    EventFiles.repeated(folder.resolve("events"), 500);

    Invocation track = sagittaAfter("ulimit -f 400", folder, TRACK).assertStatus(1);

    assertThat(track.err()).contains("sagitta: cannot write ", "tracks.csv");
    assertThat(folder.resolve("out")).isEmptyDirectory();
  }

  @Test
  void theExtensionChoosesTheFormat() throws IOException {
    EventFiles.tables(folder.resolve("events"), 1);

    sagitta(folder, "track events --bz 0.5 --out t.PARQUET").assertStatus(0);
    sagitta(folder, "track events --bz 0.5 --out t.hlttrack").assertStatus(0);

    assertThat(folder.resolve("t.PARQUET")).content(ISO_8859_1).startsWith("PAR1").endsWith("PAR1");
    ByteBuffer block =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("t.hlttrack")))
            .order(ByteOrder.LITTLE_ENDIAN);
    assertThat(block.getInt(0)).isEqualTo(Pions.Q_PT.size());
    assertThat(Math.hypot(block.getFloat(4 + 88), block.getFloat(4 + 92))).isBetween(200.0, 260.0);
  }

  @Test
  void aSignalEndsItAndLeavesNoOutput() throws IOException {
    EventFiles.repeated(folder.resolve("events"), 20_000);

    try (Invocation track = sagitta(folder, TRACK)) {
      track.awaitMessage("Tracks go to");
      assertThat(track.terminate().assertStatus(1).err()).contains("aborted");
    }
    assertThat(folder.resolve("out")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          track events --out t.csv                     | 2 | --bz is required
          trak                                         | 2 | Did you mean: sagitta track
          track nowhere --bz 0 --out t.csv             | 1 | nowhere: no such
          """)
  void aCommandThatCannotStartSaysWhy(String arguments, int status, String message)
      throws IOException {
    assertThat(sagitta(folder, arguments).assertStatus(status).err())
        .containsPattern("(?m)^sagitta: ")
        .contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void helpHasExamples() throws IOException {
    assertThat(sagitta(folder, "track --help").assertStatus(0).out())
        .contains("Examples:", "  sagitta track events/ --bz -0.5 --out tracks.csv");
  }

  @Test
  void realEventsGiveTheirLongTracks() throws IOException {
    Path pp = Distribution.CHECKOUT.resolveSibling("shared/data/pp");
    if (!Files.isDirectory(pp)) {
      String reason = "Skipped, since the real events are absent: " + pp;
      System.err.println(reason); // Maven's console would show only a count.
      abort(reason);
    }

    sagitta(folder, "track '" + pp + "' --bz -0.5 --out tracks.csv").assertStatus(0);

    assertThat(Table.read(folder.resolve("tracks.csv")).column("clusters"))
        .filteredOn(clusters -> Integer.parseInt(clusters) >= 70)
        .hasSizeBetween(3300, 3800);
  }

  private static void replaceLine5(Path table, String text) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(table));
    lines.set(4, text);
    Files.write(table, lines);
  }
}
