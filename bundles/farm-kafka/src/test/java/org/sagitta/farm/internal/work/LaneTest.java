package org.sagitta.farm.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.sagitta.api.delivery.Selection;
import org.sagitta.farm.internal.Fixtures;
import org.sagitta.farm.internal.broker.Layout;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.packets.Delivery;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.support.wire.WireException;

class LaneTest {
  private static final Layout LAYOUT = new Layout("f", "id", 4);

  private final MockProducer<String, byte[]> producer =
      new MockProducer<>(true, null, new StringSerializer(), new ByteArraySerializer());
  private final List<Progress> stored = new ArrayList<>(List.of(Progress.start(1)));
  private final Outbox outbox = new Outbox(producer, LAYOUT, this::record);

  private ProducerRecord<String, byte[]> record(Progress progress) {
    stored.add(progress);
    return new ProducerRecord<>("progress", new byte[0]);
  }

  private Lane takeOver() throws WireException {
    return new Lane(stored.get(stored.size() - 1), LAYOUT.lanes());
  }

  private void begin(Lane lane, long position) {
    lane.begin(position);
    outbox.save(List.of(lane));
  }

  private void finish(Lane lane, long position) {
    outbox.sendResult(position, Fixtures.tracked(position), Selection.ALL);
    Parcel parcel = new Parcel(position, "", ByteBuffer.allocate(0));
    lane.finish(new Delivery.Arrived(parcel, 10 * position), Fixtures.tracked(position));
  }

  @Test
  void anEventThatIsRedoneAfterACrashCountsOnce() throws WireException {
    Lane killed = takeOver();
    finish(killed, 1);
    outbox.save(List.of(killed));
    finish(killed, 5);

    Lane successor = takeOver();
    assertThat(successor.saved().position()).isEqualTo(5);
    assertThat(successor.saved().offset()).isEqualTo(10);
    finish(successor, 5);
    outbox.save(List.of(successor));

    assertThat(successor.saved().tally()).isEqualTo(Fixtures.tally(1, 5));
  }

  @Test
  void progressNeverPassesAResultThatCouldNotBeWritten() throws WireException {
    Lane lane = takeOver();
    producer.sendException = new KafkaException("not enough replicas");
    finish(lane, 1);
    producer.sendException = null;
    finish(lane, 5);

    assertThatThrownBy(() -> outbox.save(List.of(lane))).hasRootCauseMessage("not enough replicas");
    assertThat(lane.saved().position()).isEqualTo(1);
    assertThat(producer.history()).extracting(ProducerRecord::topic).containsExactly("f.results");
  }

  @Test
  void anEventThatKillsItsWorkersIsTrackedAloneAndUsesUpItsOwnTries() throws WireException {
    Lane first = takeOver();
    assertThat(first.turn()).isEqualTo(Lane.Turn.FIRST);
    begin(first, 1);
    assertThat(first.turn()).isEqualTo(Lane.Turn.PLAIN);
    begin(first, 5); // It is the one at fault.

    Lane second = takeOver();
    assertThat(second.turn()).isEqualTo(Lane.Turn.ALONE);
    begin(second, 1);
    finish(second, 1);
    assertThat(second.turn()).isEqualTo(Lane.Turn.ALONE);
    begin(second, 5);
    begin(takeOver(), 5);

    assertThat(takeOver().saved().position()).isEqualTo(5);
    assertThat(takeOver().tries(5)).isEqualTo(2);
  }

  @Test
  void aRebalanceCostsAnEventNoTry() throws WireException {
    for (int rebalance = 0; rebalance < 10; rebalance++) {
      Lane lane = takeOver();
      begin(lane, 1);
      lane.drop();
      outbox.save(List.of(lane));
    }

    assertThat(takeOver().tries(1)).isZero();
    assertThat(takeOver().turn()).isEqualTo(Lane.Turn.FIRST);
  }

  @Test
  void norDoesAFailureToWrite() throws WireException {
    Lane lane = takeOver();
    begin(lane, 1);
    finish(lane, 1);

    outbox.undoOpenTries(List.of(lane));

    assertThat(takeOver().saved().position()).isEqualTo(1);
    assertThat(takeOver().tries(1)).isZero();
  }

  @Test
  void failuresAddUpOverOwners() throws WireException {
    for (int tries = 1; tries <= 3; tries++) {
      Lane lane = takeOver();
      begin(lane, 1);
      assertThat(lane.fail()).isEqualTo(tries);
      lane.drop();
      outbox.save(List.of(lane));
    }
  }
}
