package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.osgi.framework.ServiceReference;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.cm.ConfigurationEvent;
import org.osgi.util.promise.Promise;
import org.sagitta.api.TrackingException;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;

class ReplacementTest extends ChainFixture {
  @Test
  void aReplacedReaderGoesOnWhereTheLastOneStopped() throws Exception {
    reader.silentAt = 2;
    Promise<Counters> run = startUntilHeldAt(2);
    FakeReader successor = new FakeReader("a", 5);
    replaceReader(successor);
    run.getValue();

    assertThat(successor.opened).containsExactly(2L);
    assertThat(sink.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
  }

  @Test
  void eventsWaitForTheNextSinkAndTheOldOneCompletesWhatItHas() throws Exception {
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);
    reconstruction.holds = false;
    reconstruction.held.take().succeed();
    await().until(() -> chain.counters().written() == 1);

    chain.unbindSink(sink);
    reconstruction.held.forEach(FakeReconstruction.Call::succeed);
    FakeSink successor = new FakeSink();
    bind(successor);

    assertThat(run.getValue().written()).isEqualTo(5);
    assertThat(sink.durable).containsOnly(entry("a", 0L));
    assertThat(successor.numbers()).containsExactly(1L, 2L, 3L, 4L);
  }

  @Test
  void eventsWhoseServiceGoesAreRedoneWithTheirOwnSettings() throws Exception {
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);

    chain.unbindReconstruction(reconstruction);
    reconstruction.held.forEach(call -> call.result().fail(new TrackingException("stopped")));
    chain.bindReconstruction(new FakeReconstruction(-0.5f));

    assertThat(run.getValue().written()).isEqualTo(5);
    assertThat(sink.outcomes)
        .map(outcome -> outcome.admission().settings().bz())
        .containsExactly(0.5f, 0.5f, 0.5f, -0.5f, -0.5f);
  }

  @Test
  void nothingIsAdmittedUntilThereIsAReconstructionService() throws Exception {
    chain.unbindReconstruction(reconstruction);
    Promise<Counters> run = startUntilHeldAt(0);

    chain.bindReconstruction(reconstruction);

    assertThat(run.getValue().written()).isEqualTo(5);
  }

  @Test
  void aSinkThatIsReplacedMissesNothingWhileAnotherStays() throws Exception {
    Promise<Counters> run = startAndRemoveASecondSink();
    await().until(() -> sink.numbers().size() == 1);
    assertThat(chain.status().waits()).containsExactly("the sink memory has no successor yet");
    FakeSink successor = new FakeSink();
    bind(successor);

    run.getValue();
    assertThat(successor.numbers()).isEqualTo(sink.numbers()).hasSize(5);
  }

  @Test
  void aSinkThatIsRemovedForGoodIsAwaitedOnlySoLong() throws Exception {
    configure(Map.of("replaceSeconds", 0));
    Promise<Counters> run = startAndRemoveASecondSink();

    assertThat(run.getValue().written()).isEqualTo(5);
  }

  @Test
  void aSinkWhoseSettingsAreDeletedIsLetGo() throws Exception {
    configure(Map.of("replaceSeconds", 3600));
    Promise<Counters> run = startAndRemoveASecondSink();
    @SuppressWarnings("unchecked")
    var admin =
        (ServiceReference<ConfigurationAdmin>)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ServiceReference.class},
                (proxy, method, arguments) -> null);

    chain.configurationEvent(
        new ConfigurationEvent(admin, ConfigurationEvent.CM_DELETED, null, "second"));

    assertThat(run.getValue().written()).isEqualTo(5);
  }

  @Test
  void positionsThatAReaderCannotGiveAgainAreCountedPast() throws Exception {
    reader.lostBelow = 3;

    start().getValue();

    assertThat(sink.outcomes).map(e -> e.admission().position().index()).containsExactly(3L, 4L);
  }

  @Test
  void aSinkThatHangsCanBeReplaced() throws Exception {
    configure(Map.of("replaceSeconds", 1));
    sink.gate = new Semaphore(1);
    sink.deaf = true;
    sink.durableAtOnce = true;
    Promise<Counters> run = startUntilHeldAt(4);
    await().until(sink.gate::hasQueuedThreads);
    FakeSink successor = new FakeSink();

    chain.unbindSink(sink);
    bind(successor);

    assertThat(run.getValue().written()).isEqualTo(5);
    assertThat(successor.numbers()).containsExactly(1L, 2L, 3L, 4L);
    sink.gate.release();
  }

  @Test
  void theInterruptThatGivesUpASinkIsNoFaultOfItsOwn() throws Exception {
    configure(Map.of("replaceSeconds", 1, "retry", false));
    sink.gate = new Semaphore(0);
    Promise<Counters> run = start();
    await().until(sink.gate::hasQueuedThreads);
    FakeSink successor = new FakeSink();

    chain.unbindSink(sink);
    bind(successor);

    assertThat(run.getValue().written()).isEqualTo(5);
    assertThat(successor.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
  }

  @Test
  void aSinkThatGoesWithUnfinishedEventsFailsTheRunAndTheNextReadsThemAgain() throws Exception {
    configure(Map.of("replaceSeconds", 1));
    sink.gate = new Semaphore(1);
    Promise<Counters> run = startUntilHeldAt(4);
    await().until(sink.gate::hasQueuedThreads);

    chain.unbindSink(sink);

    assertThat(run.getFailure()).hasMessageContaining("events that are not durable");
    assertThat(awaitAlarm("chain.run")).startsWith("run 0 has failed");
    FakeSink successor = new FakeSink();
    bind(successor);
    start().getValue();
    assertThat(successor.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
  }

  @Test
  void whatASinkHasGoneWithIsNotAcknowledgedThoughAnotherHasIt() throws Exception {
    configure(Map.of("replaceSeconds", 1));
    FakeSink other = new FakeSink();
    other.durableAtOnce = true;
    bind(other);
    sink.gate = new Semaphore(1);
    Promise<Counters> run = startUntilHeldAt(4);
    await().until(sink.gate::hasQueuedThreads);

    chain.unbindSink(sink);

    assertThat(run.getFailure()).hasMessageContaining("events that are not durable");
    assertThat(other.durable).containsKey("a");
    assertThat(reader.acknowledged).isEmpty();
  }

  @Test
  void aRunDoesNotEndWellBeforeASinkThatIsLeavingHas() throws Exception {
    configure(Map.of("replaceSeconds", 1));
    reader.silentAt = 2;
    sink.lastGate = new Semaphore(0);
    Promise<Counters> run = start();
    await().until(() -> chain.counters().written() == 2);
    new Thread(() -> chain.unbindSink(sink)).start();
    await().until(sink.lastGate::hasQueuedThreads);

    chain.stop();

    assertThat(run.getFailure()).hasMessageContaining("events that are not durable");
    sink.lastGate.release();
  }

  @Test
  void aReaderThatComesWhileARunDrainsStartsTheNext() throws Exception {
    configure(Map.of("autoStart", true, "eventsInFlight", 10));
    sink.gate = new Semaphore(0);
    start();
    await().until(() -> chain.status().state() == ChainStatus.State.STOPPING);

    chain.bindReader(new FakeReader("b", 2));
    sink.gate.release(7);

    await().until(() -> sink.finishes.get() == 2);
    assertThat(sink.durable).containsOnly(entry("a", 4L), entry("b", 1L));
  }

  @Test
  void aReaderThatHangsIsLeftBehindAndItsSuccessorGoesOn() throws Exception {
    configure(Map.of("replaceSeconds", 1));
    reader.hungAt = 2;
    Promise<Counters> run = start();
    await().until(reader.hang::hasQueuedThreads);

    replaceReader(new FakeReader("a", 5));
    reader.hang.release();

    run.getValue();
    assertThat(sink.numbers()).containsExactly(0L, 1L, 2L, 3L, 4L);
    assertThat(reader.openCursors).hasValue(0);
  }

  private Promise<Counters> startAndRemoveASecondSink() {
    FakeSink second = new FakeSink();
    chain.bindSink(second, Map.of("service.pid", "second"));
    reconstruction.holds = true;
    Promise<Counters> run = startUntilHeldAt(3);
    reconstruction.holds = false;

    chain.unbindSink(second);
    reconstruction.held.forEach(FakeReconstruction.Call::succeed);
    return run;
  }
}
