package org.sagitta.zeromq.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.AlarmBoard;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.zeromq.Peer;
import org.sagitta.zeromq.ResultReceiver;

@Timeout(60)
class SinkTest {
  private static final TrackingSettings UP = TrackingSettingsText.fromMap(Map.of("bz", 0.5));
  private static final TrackingSettings DOWN = TrackingSettingsText.fromMap(Map.of("bz", -0.5));

  private final ZeroMqSink sink =
      new ZeroMqSink(new AlarmBoard(), Map.of("bind", "tcp://127.0.0.1:*", "megabytes", 0.001));
  private final Store store = new Store();

  /** Its events become durable when it finishes. */
  private static final class Store implements TrackSink {
    final List<Outcome> taken = new CopyOnWriteArrayList<>();
    final List<Outcome> stored = new CopyOnWriteArrayList<>();
    volatile boolean crashes;

    @Override
    public String destination() {
      return "memory";
    }

    @Override
    public boolean lossy() {
      return false;
    }

    @Override
    public void write(Outcome outcome) {
      taken.add(outcome);
    }

    @Override
    public void idle() throws IOException {
      if (crashes) {
        taken.clear();
        throw new IOException("crashed");
      }
    }

    @Override
    public void finish() {
      stored.addAll(taken);
      taken.clear();
    }

    @Override
    public OptionalLong durable(String reader) {
      return stored.stream().mapToLong(event -> event.admission().position().index()).max();
    }
  }

  @AfterEach
  void stop() {
    sink.stop();
  }

  @Test
  void onlyAReceiverCanSayWhereToGoOn() throws Exception {
    assertThatThrownBy(() -> sink.durable("r")).hasMessageContaining("no receiver has connected");
    store.stored.add(event(41, UP, ""));

    FutureTask<Long> receiver = receive();

    assertThat(durable()).hasValue(41);
    sink.finish();
    assertThat(receiver.get()).isZero();
  }

  @Test
  void whatAReceiverHadNotStoredGoesToTheNextWithItsSettings() throws Exception {
    FutureTask<Long> first = receive();
    assertThat(durable()).isEmpty();
    List<Outcome> events = List.of(event(0, UP, "a"), event(1, DOWN, "b"), event(2, DOWN, "c"));
    for (Outcome event : events) {
      sink.write(event);
    }
    await().until(() -> store.taken.size() == 3);
    assertThat(sink.durable("r")).isEmpty();
    store.stored.add(store.taken.get(0));
    store.crashes = true;
    assertThatThrownBy(first::get).hasMessageContaining("crashed");
    store.crashes = false;

    FutureTask<Long> second = receive();
    sink.finish();

    assertThat(second.get()).isEqualTo(2);
    assertThat(store.stored).isEqualTo(events);
    assertThat(sink.durable("r")).hasValue(2);
  }

  @Test
  void theChainWaitsWhileTheUnacknowledgedResultsFillTheirRoom() throws Exception {
    FutureTask<Long> receiver = receive();
    durable();
    sink.write(event(0, UP, "x".repeat(1000)));
    FutureTask<Boolean> next =
        new FutureTask<>(
            () -> {
              sink.write(event(1, UP, ""));
              return true;
            });
    Thread writer = new Thread(next);
    writer.start();
    await().until(() -> store.taken.size() == 1 && writer.getState() == Thread.State.WAITING);

    store.finish();

    next.get();
    sink.finish();
    assertThat(receiver.get()).isEqualTo(2);
  }

  private OptionalLong durable() {
    return await()
        .atMost(Duration.ofSeconds(30))
        .ignoreException(UncheckedIOException.class)
        .until(() -> sink.durable("r"), any -> true);
  }

  private FutureTask<Long> receive() {
    FutureTask<Long> task =
        new FutureTask<>(
            () -> {
              try (var receiver =
                  new ResultReceiver(new Peer(sink.destination(), null, null), store)) {
                return receiver.receive(1, () -> false);
              }
            });
    new Thread(task).start();
    return task;
  }

  private static Outcome event(long position, TrackingSettings settings, String reason) {
    return new Outcome.Failed(
        new Outcome.Admission(
            EventId.of(1, position), new Position("r", position), "f", 0, settings),
        reason);
  }
}
