package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Event;
import org.sagitta.api.EventId;
import org.sagitta.api.TrackingException;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.support.ClusterFile;
import org.sagitta.support.TrackingSettingsText;

class FaultTest extends ChainFixture {
  @Test
  void aFullDiskPausesTheChainUntilThereIsRoomAndLosesNothing() throws Exception {
    sink.fullAt = 2;
    Promise<Counters> run = start();

    assertThat(awaitAlarm("chain.sink.memory")).isEqualTo("the disk is full");
    assertThat(chain.status().state()).isEqualTo(ChainStatus.State.PAUSED);
    sink.fullAt = -1;

    assertThat(run.getValue().summary()).isEqualTo("events read=5 written=5 failed=0");
    assertThat(sink.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
    assertThat(alarms.active()).isEmpty();
  }

  @Test
  void aReaderThatThrowsIsOpenedAgainWhereItBroke() throws Exception {
    reader.brokenAt = 2;
    Promise<Counters> run = start();

    assertThat(awaitAlarm("chain.reader.a")).isEqualTo("the link is down");
    reader.brokenAt = -1;

    run.getValue();
    assertThat(sink.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
    assertThat(reader.openCursors).hasValue(0);
  }

  @Test
  void aStallRaisesAnAlarmWithItsCauseAndAStopIsObeyedBehindASinkThatHangs() throws Exception {
    configure(Map.of("stallSeconds", 1, "drainSeconds", 1));
    sink.gate = new Semaphore(0);
    Promise<Counters> run = start();

    assertThat(awaitAlarm("chain.stall")).endsWith("the sink memory is busy");
    chain.stop();

    assertThat(run.getFailure()).hasMessageContaining("cannot be drained");
    assertThat(chain.counters().summary()).isEqualTo("events read=3 written=0 failed=3");
  }

  @Test
  void behindASlowSinkTheBytesInFlightStayBoundedAndAStopDrains() throws Exception {
    configure(Map.of("eventsInFlight", 1000, "megabytesInFlight", 1));
    FakeReader endless = new FakeReader("b", Long.MAX_VALUE);
    endless.clusters = FakeReader.clusters(10_000);
    replaceReader(endless);
    sink.gate = new Semaphore(0);
    Promise<Counters> run = start();

    for (int event = 0; event < 20; event++) {
      long held = event + 5;
      await().pollInterval(Duration.ofMillis(1)).until(() -> chain.counters().read() == held);
      sink.gate.release();
    }
    chain.stop();
    sink.gate.release(5);

    assertThat(run.getValue().failed()).isZero();
    assertThat(chain.status().queue().peakBytes()).isEqualTo(5 * 240_000);
    assertThat(endless.unreleased).hasValue(0);
  }

  @Test
  void aFailedEventIsKeptWithItsReasonAndSettingsAndAFullQuarantinePauses() throws Exception {
    configure(Map.of("quarantineMegabytes", 0.001));
    Path first = quarantine.resolve("run-0.event-0");
    Promise<Counters> run = startAndFail(2);

    assertThat(awaitAlarm("chain.quarantine")).contains("is full");
    assertThat(chain.counters().failed()).isOne();
    assertThat(first.resolve("reason.txt")).content().startsWith("a bug\n");
    assertThat(TrackingSettingsText.read(first.resolve("settings.cfg")).bz()).isEqualTo(0.5f);
    assertThat(ClusterFile.read(first.resolve("event.0.clusters")).size()).isOne();
    configure(Map.of());

    assertThat(run.getValue().summary()).isEqualTo("events read=5 written=3 failed=2");
    assertThat(quarantine.resolve("run-0.event-1/event.1.clusters")).exists();
  }

  @Test
  void manyFailuresInARowPauseReadingUntilAProbeSucceeds() throws Exception {
    configure(Map.of("eventsInFlight", 1, "failuresInARow", 1, "probeSeconds", 1000));
    reader.unreadableAt = 0;
    Promise<Counters> run = start();

    assertThat(awaitAlarm("chain.failures")).endsWith("line 3: truncated");
    assertThat(chain.status().state()).isEqualTo(ChainStatus.State.PAUSED);
    assertThat(chain.counters().read()).isOne();
    configure(Map.of("failuresInARow", 1, "probeSeconds", 1));

    assertThat(run.getValue().summary()).isEqualTo("events read=5 written=4 failed=1");
  }

  @Test
  void lateFragmentsOfOneEventAreKeptSideBySide() throws Exception {
    Event fragment = new Event(EventId.of(3, 9), FakeReader.clusters(2));

    chain.keep(fragment, "sector 1", "late");
    chain.keep(fragment, "sector 2", "late");

    assertThat(quarantine.resolve("run-3.event-9/reason.txt")).content().contains("sector 1");
    assertThat(quarantine.resolve("run-3.event-9.2/reason.txt")).content().contains("sector 2");
  }

  @Test
  void aFaultThatOnlyNamesItsFileIsGivenItsCause() {
    assertThat(Faults.describe(new AccessDeniedException("t.csv")))
        .contains("AccessDenied", "t.csv");
  }

  private Promise<Counters> startAndFail(int events) throws InterruptedException {
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);
    reconstruction.holds = false;
    for (int event = 0; event < events; event++) {
      reconstruction.held.take().result().fail(new TrackingException("a bug"));
    }
    reconstruction.held.forEach(FakeReconstruction.Call::succeed);
    return run;
  }
}
