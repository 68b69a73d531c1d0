package org.sagitta.chain.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Alarms;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.support.AlarmBoard;

/** A chain with a reader of five events, a reconstruction service and a sink. */
@Timeout(60)
abstract class ChainFixture {
  final Alarms alarms = new AlarmBoard();
  final ChainService chain = new ChainService(alarms, Map.of("autoStart", false));
  final FakeReader reader = new FakeReader("a", 5);
  final FakeReconstruction reconstruction = new FakeReconstruction(0.5f);
  final FakeSink sink = new FakeSink();

  @TempDir Path quarantine;

  @BeforeEach
  void bindAll() {
    configure(Map.of());
    chain.bindReconstruction(reconstruction);
    bind(sink);
    chain.bindReader(reader);
    chain.activate();
  }

  @AfterEach
  void endThreads() {
    chain.abort();
    chain.unbindSink(sink);
  }

  void bind(TrackSink added) {
    chain.bindSink(added, Map.of());
  }

  void configure(Map<String, ?> changes) {
    Map<String, Object> settings =
        new HashMap<>(Map.of("autoStart", false, "eventsInFlight", 3, "quarantine", quarantine));
    settings.putAll(changes);
    chain.modified(settings);
  }

  /** Waits until an alarm stands, and returns its message. */
  String awaitAlarm(String name) {
    return await()
        .until(
            () -> alarms.active().stream().filter(alarm -> alarm.name().equals(name)).findAny(),
            Optional::isPresent)
        .orElseThrow()
        .message();
  }

  Promise<Counters> start() {
    return chain.start(Chain.UNLIMITED);
  }

  /** Starts a run, and waits until its reader is held back after so many events. */
  Promise<Counters> startUntilHeldAt(int events) {
    Promise<Counters> run = start();
    await().until(() -> chain.counters().read() >= events && reader.waits());
    assertThat(chain.counters().read()).isEqualTo(events);
    return run;
  }

  void replaceReader(FakeReader successor) {
    chain.unbindReader(reader);
    chain.bindReader(successor);
  }
}
