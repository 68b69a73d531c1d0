package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Clusters;
import org.sagitta.api.InvalidClusterException;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;

class DeliveryTest extends ChainFixture {
  @Test
  void eventsComeOutInTheOrderOfAdmission() throws Exception {
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);
    reconstruction.holds = false;
    new ArrayDeque<>(reconstruction.held)
        .descendingIterator()
        .forEachRemaining(FakeReconstruction.Call::succeed);

    assertThat(run.getValue()).isEqualTo(new Counters(5, 5, 0, 5, 5));
    assertThat(sink.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
    assertThat(sink.finishes).hasValue(1);
    assertThat(reader.unreleased).hasValue(0);
    assertThat(reader.openCursors).hasValue(0);
  }

  @Test
  void badEventsKeepTheirPlaceAndTheOthersAreWritten() throws Exception {
    reader.unreadableAt = 1;
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);
    reconstruction.holds = false;
    reconstruction.held.take().succeed();
    reconstruction.held.take().result().fail(new InvalidClusterException(12, "z is NaN"));

    assertThat(run.getValue().summary()).isEqualTo("events read=5 written=3 failed=2");
    assertThat(sink.outcomes)
        .map(outcome -> outcome instanceof Outcome.Failed failed ? failed.reason() : "ok")
        .containsExactly("ok", "line 3: truncated", "line 12: z is NaN", "ok", "ok");
    assertThat(reader.unreleased).hasValue(0);
  }

  @Test
  void readingWaitsAtTheBoundOnBytes() throws Exception {
    chain.modified(Map.of("autoStart", false, "eventsInFlight", 100, "megabytesInFlight", 1));
    reader.clusters = FakeReader.clusters(600_000 / Clusters.RECORD_BYTES);
    sink.gate = new Semaphore(0);
    Promise<Counters> run = startUntilHeldAt(2);
    assertThat(chain.counters().inFlight()).isEqualTo(2);

    sink.gate.release(5);

    assertThat(run.getValue().written()).isEqualTo(5);
  }

  @Test
  void anEventLargerThanTheBoundStillPasses() throws Exception {
    chain.modified(Map.of("autoStart", false, "megabytesInFlight", 1));
    reader.clusters = FakeReader.clusters(100_000);

    assertThat(start().getValue().written()).isEqualTo(5);
  }

  @Test
  void aSlowSinkHoldsTheReaderBackAndLosesNothing() throws Exception {
    sink.gate = new Semaphore(1);
    Promise<Counters> run = startUntilHeldAt(4);
    assertThat(chain.counters().written()).isOne();

    sink.gate.release(4);

    assertThat(run.getValue().written()).isEqualTo(5);
  }

  @Test
  void nothingWaitsForALossySink() throws Exception {
    FakeSink monitor = new FakeSink();
    monitor.lossy = true;
    monitor.gate = new Semaphore(0);
    bind(monitor);

    assertThat(start().getValue().written()).isEqualTo(5);

    monitor.gate.release(5);
    await().until(() -> monitor.finishes.get() == 1);
    assertThat(monitor.numbers()).containsExactly(0L);
    assertThat(chain.status().sinks()).contains(new ChainStatus.Sink("memory", true, 1, 0, 4));
    chain.unbindSink(monitor);
  }

  @Test
  void anEventIsAcknowledgedOnlyOnceEverySinkHasItDurable() throws Exception {
    FakeSink eager = new FakeSink();
    eager.durableAtOnce = true;
    bind(eager);
    start().getValue();

    assertThat(reader.acknowledged).containsExactly(4L);
  }

  @Test
  void afterACrashReadingGoesOnFromTheLowestSinkAndNoneGetsAnEventTwice() throws Exception {
    FakeSink ahead = new FakeSink();
    ahead.durable.put("a", 3L);
    sink.durable.put("a", 1L);
    sink.durableAtOnce = true;
    bind(ahead);
    start().getValue();

    assertThat(sink.numbers()).containsExactly(2L, 3L, 4L);
    assertThat(ahead.numbers()).containsExactly(4L);
    assertThat(reader.acknowledged).isSorted().endsWith(4L);
  }

  @Test
  void noSinkSkipsTheNewEventsOfAReaderThatCannotReplay() throws Exception {
    FakeSink ahead = new FakeSink();
    ahead.durable.put("a", 2L);
    sink.durable.put("a", 0L);
    reader.replays = false;
    bind(ahead);
    start().getValue();

    assertThat(sink.numbers()).containsExactly(3L, 4L).isEqualTo(ahead.numbers());
  }

  @Test
  void aRunEndsWhenAllItsReadersHave() throws Exception {
    chain.bindReader(new FakeReader("b", 200));

    assertThat(start().getValue().written()).isEqualTo(205);
    assertThat(sink.durable).containsOnly(entry("a", 4L), entry("b", 199L));
  }

  @Test
  void eachSinkGetsItsOwnSelectionAndIsCounted() throws Exception {
    FakeSink sampler = new FakeSink();
    sampler.selection =
        new Selection(
            Set.of(Selection.Content.SECTOR_TRACKS),
            Selection.Cuts.NONE,
            new Selection.Trigger(0, 0),
            2);
    bind(sampler);
    reader.missing = List.of("sector 3");

    start().getValue();

    assertThat(chain.status().sinks())
        .containsExactly(
            new ChainStatus.Sink("memory", false, 5, 0, 0),
            new ChainStatus.Sink("memory", false, 3, 2, 0));
    Outcome.Tracked sampled = (Outcome.Tracked) sampler.outcomes.get(2);
    assertThat(sampled.tracks()).isEmpty();
    assertThat(sampled.segments()).hasSize(1);
    assertThat(sampled.admission().missing()).containsExactly("sector 3");
    assertThat(((Outcome.Tracked) sink.outcomes.get(2)).segments()).isEmpty();
  }
}
