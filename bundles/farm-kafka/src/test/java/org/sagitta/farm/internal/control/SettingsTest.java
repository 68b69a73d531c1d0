package org.sagitta.farm.internal.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.Fixtures;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.wire.WireException;

class SettingsTest {
  private static final Stamps AT_EVENT_9 = Stamps.NONE.afterFeeding(new EventKey(3, 9), "old");

  @TempDir Path folder;

  private static Change from(long run, long event) {
    return new Change("id", run, event, Map.of());
  }

  @ParameterizedTest
  @CsvSource({
    "org.ops4j.pax.url.mvn, a, only Sagitta's own",
    "sagitta.chain/../x, a, only Sagitta's own",
    "sagitta.tracking, bz, whole farm",
    "sagitta.farm, brokers, on the worker itself",
    "sagitta.farm.collector, follow, on the worker itself",
    "sagitta.reader.file~a, paths, on the worker itself",
    "sagitta.chain, Reader.target, the framework's",
    "sagitta.chain, Reader.TARGET, the framework's",
    "sagitta.chain, Service.Ranking, the framework's",
    "sagitta.tracker.cpu, felix.fileinstall.filename, the framework's"
  })
  void onlySagittasOwnSettingsCanBeSent(String pid, String key, String reason) {
    assertThatThrownBy(() -> Multicasts.check(pid, Map.of(key, "1"))).hasMessageContaining(reason);
  }

  @Test
  void aVersionHoldsFromItsEventOnAndReplacesLaterOnes() {
    Stamps stamps =
        AT_EVENT_9
            .with(new Stamps.Version(new EventKey(3, 20), "a"))
            .with(new Stamps.Version(new EventKey(3, 40), "replaced"))
            .with(new Stamps.Version(new EventKey(3, 30), "b"));

    assertThat(
            Stream.of(19, 20, 29, 30, 40)
                .map(n -> stamps.hashFor(new EventKey(3, n)).orElse("own")))
        .containsExactly("own", "a", "a", "b", "b");
    assertThat(stamps.hashFor(new EventKey(4, 0))).contains("b");
  }

  @Test
  void aChangeStartsBehindTheLastEventFedOrIsRejected() {
    assertThat(AT_EVENT_9.startOf(from(-1, -1), 3)).isEqualTo(new EventKey(3, 10));
    assertThat(AT_EVENT_9.startOf(from(4, -1), 3)).isEqualTo(new EventKey(4, 0));
    assertThatThrownBy(() -> AT_EVENT_9.startOf(from(-1, 9), 3))
        .hasMessage("it comes too late for run 3 event 9, since run 3 event 9 has been fed");
  }

  @Test
  void aRestartedFeederKeepsItsChangesAndAnotherInputDropsThem() throws WireException {
    Stamps changed = AT_EVENT_9.with(new Stamps.Version(new EventKey(3, 20), "a")).answered(5);
    FeedState stored = FeedState.NONE.takenOver("one", "files").after(10, 0, false, changed);

    FeedState read = FeedState.decode(stored.encode());

    assertThat(read.takenOver("two", "files"))
        .isEqualTo(new FeedState("two", "files", 10, 10, false, changed));
    assertThat(read.takenOver("two", "others"))
        .isEqualTo(
            new FeedState(
                "two", "others", 10, 0, false, new Stamps(List.of(), Optional.empty(), "old", 5)));
  }

  @Test
  void aChangeCarriesItsFilesAndKeepsTheFeedersOtherKeys() throws IOException {
    Path file = Files.writeString(folder.resolve("today.cfg"), "beam = 0.1, 0.2");
    Map<String, String> given =
        Map.of("BZ", "-0.2", "calibration", file.toString(), "detector", "alice-run3");
    TrackingSettings expected =
        TrackingSettingsText.fromMap(
            Map.of("bz", -0.2, "field", "uniform", "calibration", file, "detector", "alice-run3"));
    TrackingSettings feeders =
        TrackingSettingsText.fromMap(
            Map.of("bz", 0.5, "field", "uniform", "calibration.zOffset", "1, 1"));

    Change change = Change.of(given, Fixtures.SETTINGS, 0, 0);
    Files.delete(file);

    assertThat(change.applyTo(feeders)).isEqualTo(expected);
  }
}
