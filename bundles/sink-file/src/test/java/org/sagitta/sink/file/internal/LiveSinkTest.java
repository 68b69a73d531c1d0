package org.sagitta.sink.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.sagitta.sink.file.internal.Fixtures.READER;
import static org.sagitta.sink.file.internal.Fixtures.column;
import static org.sagitta.sink.file.internal.Fixtures.names;
import static org.sagitta.sink.file.internal.Fixtures.run;
import static org.sagitta.sink.file.internal.Fixtures.tracked;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.tracking.Segment;

class LiveSinkTest {
  @TempDir Path folder;

  @Test
  void anEarlierRunIsNeverOverwrittenAndTheNextGoesOnBehindIt() throws Exception {
    run(sink(Map.of()), tracked(0));
    FileSink second = sink(Map.of());
    assertThat(second.durable(READER)).hasValue(0);
    run(second, tracked(1));
    FileSink afresh = sink(Map.of("resume", false));
    assertThat(afresh.durable(READER)).isEmpty();
    run(afresh, tracked(0));

    assertThat(column(folder.resolve("t.csv"), "event")).containsExactly("0");
    assertThat(events(1)).containsExactly("1");
    assertThat(events(2)).containsExactly("0");
  }

  @Test
  void anEventTableWhoseTracksWereMovedAwayIsNotOverwritten() throws Exception {
    Path earlier = Files.writeString(folder.resolve("t.events.csv"), "earlier");
    run(sink(Map.of()), tracked(0));

    assertThat(earlier).hasContent("earlier");
    assertThat(events(1)).containsExactly("0");
  }

  @Test
  void setsEndByEventsAndTheirNumbersAreNotGivenTwice() throws Exception {
    run(sink(Map.of("rotateEvents", 2)), tracked(0), tracked(1), tracked(2));
    assertThat(events(1)).containsExactly("0", "1");
    for (String name : names(folder)) {
      if (name.contains(".set-")) {
        Files.delete(folder.resolve(name));
      }
    }

    run(sink(Map.of("rotateEvents", 2)), tracked(3));

    assertThat(events(3)).containsExactly("3");
  }

  @Test
  void aSetEndsByTimeEvenIfNoEventComes() throws Exception {
    FileSink sink = sink(Map.of("rotateSeconds", 0.2));
    sink.write(tracked(0));

    await()
        .until(
            () -> {
              sink.idle();
              return sink.durable(READER).isPresent();
            });

    assertThat(events(1)).containsExactly("0");
    sink.stop();
  }

  @Test
  void aSetThatACrashLeftWithoutItsNamesGetsThemAndALaterOneIsRedone() throws Exception {
    run(sink(Map.of("rotateEvents", 1)), tracked(0));
    Files.move(folder.resolve("t.set-000001.csv"), folder.resolve("t.set-000001.csv.part"));
    Files.writeString(folder.resolve("t.set-000002.csv.part"), "event,tra");

    run(sink(Map.of("rotateEvents", 1)), tracked(1));

    assertThat(events(1)).containsExactly("0");
    assertThat(events(2)).containsExactly("1");
    assertThat(names(folder)).noneMatch(name -> name.endsWith(".part"));
  }

  @Test
  void aRotationThatFailsIsRepeatedWithoutRepeatingItsEvent() throws Exception {
    FileSink sink = sink(Map.of("rotateEvents", 1));
    Path obstacle = Files.createDirectory(folder.resolve("t.resume.properties"));
    assertThatIOException().isThrownBy(() -> sink.write(tracked(0)));
    assertThat(sink.durable(READER)).isEmpty();
    Files.delete(obstacle);

    run(sink, tracked(0), tracked(1));

    assertThat(events(1)).containsExactly("0");
    assertThat(events(2)).containsExactly("1");
  }

  @Test
  void anAbandonedRunKeepsWhatWasWritten() throws Exception {
    FileSink sink = sink(Map.of("rotateEvents", 10));
    sink.write(tracked(0));

    sink.abandon();

    assertThat(events(1)).containsExactly("0");
    assertThat(sink.durable(READER)).hasValue(0);
    sink.stop();
  }

  @Test
  void theSelectionDecidesWhatTheTablesHold() throws Exception {
    FileSink sink = sink(Map.of("sectorTracks", true, "clusters", false, "prescale", 2));
    Outcome.Tracked plain = (Outcome.Tracked) tracked(0);
    Segment segment = new Segment(17, List.of(new Segment.Hit(5, 0, 85, 0, 1)));
    Outcome first = new Outcome.Tracked(plain.admission(), plain.tracks(), List.of(segment));

    run(sink, sink.selection().apply(first), sink.selection().apply(tracked(1)));

    assertThat(column(folder.resolve("t.events.csv"), "status")).containsExactly("ok", "filtered");
    assertThat(column(folder.resolve("t.csv"), "clusterIds")).containsExactly("");
    assertThat(column(folder.resolve("t.csv"), "clusters")).containsExactly("3");
    assertThat(Files.readAllLines(folder.resolve("t.sectors.csv")))
        .containsExactly("event,sectorTrack,sector,clusterIds,clusters", "0,0,17,,1");
    assertThat(sink.durable(READER)).hasValue(1);
  }

  @Test
  void settingsThatContradictEachOtherAndADamagedBookmarkAreRefused() throws Exception {
    assertThatThrownBy(() -> sink(Map.of("minPt", 2, "maxPt", 1))).hasMessageContaining("minPt");
    assertThatThrownBy(() -> sink(Map.of("minEta", 1, "maxEta", 0))).hasMessageContaining("minEta");
    assertThatThrownBy(() -> sink(Map.of("overwrite", true, "rotateEvents", 1)))
        .hasMessageContaining("never overwrites");
    Files.writeString(folder.resolve("t.resume.properties"), "set = t.csv\nreader.a = x");
    assertThatThrownBy(() -> sink(Map.of())).hasMessageContaining("t.resume.properties is damaged");
  }

  private FileSink sink(Map<String, ?> settings) {
    Map<String, Object> all = new HashMap<>(settings);
    all.put("path", folder.resolve("t.csv"));
    return new FileSink(all);
  }

  private List<String> events(int set) throws IOException {
    return column(folder.resolve("t.set-00000" + set + ".csv"), "event");
  }
}
