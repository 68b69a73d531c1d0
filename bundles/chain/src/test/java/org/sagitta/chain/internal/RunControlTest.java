package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.osgi.util.promise.Promise;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;

class RunControlTest extends ChainFixture {
  @Test
  void aHundredRunsGoOnFromEachOtherWithNoGapOrRepeat() throws Exception {
    replaceReader(new FakeReader("b", Long.MAX_VALUE));
    for (int run = 0; run < 100; run++) {
      assertThat(chain.start(2).getValue().summary()).isEqualTo("events read=2 written=2 failed=0");
    }

    assertThat(sink.numbers()).isEqualTo(LongStream.range(0, 200).boxed().toList());
  }

  @Test
  void aLimitOfZeroReadsNothing() throws Exception {
    assertThat(chain.start(0).getValue()).isEqualTo(Counters.ZERO);
  }

  @Test
  void stopWritesTheEventsInFlightAndReadsNoMore() throws Exception {
    sink.gate = new Semaphore(0);
    Promise<Counters> run = startUntilHeldAt(3);
    assertThatIllegalStateException().isThrownBy(this::start);

    chain.stop();
    sink.gate.release(5);

    assertThat(run.getValue().summary()).isEqualTo("events read=3 written=3 failed=0");
    assertThat(sink.finishes).hasValue(1);
  }

  @Test
  void stopReachesAReaderThatWaitsForItsSource() throws Exception {
    reader.silentAt = 2;
    Promise<Counters> run = startUntilHeldAt(2);
    chain.stop();

    assertThat(run.getValue().written()).isEqualTo(2);
    assertThat(reader.openCursors).hasValue(0);
  }

  @Test
  void abortReachesASinkThatHangs() throws Exception {
    sink.gate = new Semaphore(0);
    Promise<Counters> run = startUntilHeldAt(3);
    chain.abort();

    assertThat(run.getFailure()).isInstanceOf(CancellationException.class);
    assertThat(chain.counters().summary()).isEqualTo("events read=3 written=0 failed=3");
    await().until(() -> reader.unreleased.get() == 0);
  }

  @Test
  void abortCompletesNoOutputEvenWithNothingInFlight() throws Exception {
    reader.silentAt = 2;
    Promise<Counters> run = startUntilHeldAt(2);
    await().until(() -> chain.counters().inFlight() == 0);
    chain.abort();

    assertThat(run.getFailure()).isInstanceOf(CancellationException.class);
    assertThat(sink.finishes).hasValue(0);
    assertThat(sink.abandoned).isTrue();
    assertThat(reader.acknowledged).isEmpty();
  }

  @Test
  void abortKeepsTheClustersThatATrackerStillReads() throws Exception {
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);
    chain.abort();
    run.getFailure();
    assertThat(reader.unreleased).hasValue(3);

    reconstruction.held.forEach(FakeReconstruction.Call::succeed);

    await().until(() -> reader.unreleased.get() == 0);
  }

  @Test
  void withoutRetriesAFullDiskFailsTheRunAndCompletesNothing() throws Exception {
    configure(Map.of("retry", false));
    sink.fullAt = 1;

    assertThat(start().getFailure()).hasMessage("the disk is full");
    assertThat(chain.counters().written()).isOne();
    assertThat(chain.counters().inFlight()).isZero();
    assertThat(sink.finishes).hasValue(0);
  }

  @Test
  void withoutRetriesABrokenSourceFailsTheRunOnceWhatWasReadIsWritten() throws Exception {
    configure(Map.of("retry", false));
    reader.brokenAt = 2;

    assertThat(start().getFailure()).hasMessage("the link is down");
    assertThat(sink.durable).containsOnly(entry("a", 1L));
  }

  @Test
  void aSecondReaderWithTheSameNameIsRefusedUntilTheFirstGoes() throws Exception {
    reader.silentAt = 2;
    FakeReader namesake = new FakeReader("a", 5);
    chain.bindReader(namesake);
    Promise<Counters> run = startUntilHeldAt(2);
    assertThat(awaitAlarm("chain.namesake.a")).contains("is not read");
    assertThat(namesake.opened).isEmpty();

    chain.unbindReader(reader);

    run.getValue();
    assertThat(sink.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
  }

  @Test
  void byDefaultAReaderStartsARunAndDeactivationDrainsIt() throws Exception {
    chain.modified(Map.of());
    FakeReader endless = new FakeReader("b", Long.MAX_VALUE);
    endless.silentAt = 2;
    replaceReader(endless);
    await().until(() -> chain.counters().read() == 2);

    chain.deactivate();

    assertThat(sink.durable).containsOnly(entry("b", 1L));
  }

  @Test
  void runsAreNumberedOnFromTheSettingOrAGivenNumber() throws Exception {
    configure(Map.of("run", 40));
    chain.start(1).getValue();
    assertThat(chain.status().run()).isEqualTo(40);

    chain.start(77, 1).getValue();
    chain.start(1).getValue();

    assertThat(reader.flow.run()).isEqualTo(78);
    assertThat(chain.status().state()).isEqualTo(ChainStatus.State.IDLE);
  }

  @Test
  void aPauseWritesWhatIsInFlightAndStopsTheReadersClock() throws Exception {
    sink.gate = new Semaphore(0);
    Promise<Counters> run = startUntilHeldAt(3);
    long clock = reader.flow.flowingNanos();

    chain.pause();
    sink.gate.release(5);
    await().until(() -> chain.counters().written() == 3);

    assertThat(chain.status().state()).isEqualTo(ChainStatus.State.PAUSED);
    assertThat(chain.status().waits()).containsExactly("the operator has paused the run");
    assertThat(chain.counters().read()).isEqualTo(3);
    assertThat(reader.flow.isHeld()).isTrue();
    assertThat(reader.flow.flowingNanos()).isEqualTo(clock);
    chain.resume();
    assertThat(run.getValue().written()).isEqualTo(5);
    assertThat(reader.flow.flowingNanos()).isGreaterThan(clock);
  }

  @Test
  void theStatusSaysWhatIsMissing() {
    chain.unbindSink(sink);
    chain.unbindReader(reader);
    chain.unbindReconstruction(reconstruction);

    start();

    assertThat(chain.status().waits())
        .containsExactly(
            "no reader is configured",
            "there are no tracking settings; set bz in sagitta.tracking",
            "no sink is configured");
  }
}
