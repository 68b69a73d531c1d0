package org.sagitta.builder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.EventReader.Cursor;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.builder.internal.BuilderFixture.Call;

@Timeout(60)
class BuildingTest {
  private final BuilderFixture f = new BuilderFixture("timeoutSeconds", "5");
  private Cursor cursor = f.builder.open(0, f);

  @AfterEach
  void stop() {
    f.builder.deactivate();
  }

  @Test
  void eventsComeInTheOrderOfTheirFirstFragmentsWithEveryFieldOfEveryCluster() throws Exception {
    EventId id = new EventId(1, 9, 1234, ByteBuffer.allocate(3));
    f.builder.put(f.fragment(id, "c", Frame.LOCAL));
    f.put("4a 4b 4c 9a 9b");

    Readout.Complete event = next();

    Clusters c = event.clusters();
    assertThat(event.id()).isEqualTo(id);
    assertThat(event.missing()).isEmpty();
    assertThat(IntStream.range(0, c.size()).map(c::id)).containsExactly(97, 98, 99);
    assertThat(new float[] {c.sector(2), c.row(2), c.x(2), c.y(2), c.z(2), c.charge(2)})
        .containsExactly(1, 2, 3, 4, 5, 6);
    assertThat(event.place().apply(1)).isEqualTo("cluster 0 of b");
    assertThat(f.released).hasValue(3);
    assertThat(next().id().number()).isEqualTo(4);
  }

  @Test
  void sourcesOnThreadsOfTheirOwnShuffleAndFillTheirBudgetsAndLoseNothing() throws Exception {
    f.builder.modified(BuilderFixture.settings("megabytesPerSource", "0.01"));
    Random random = new Random(1);
    for (String source : List.of("a", "b", "c")) {
      List<String> names =
          new ArrayList<>(IntStream.range(0, 2000).mapToObj(n -> n + source).toList());
      for (int from = 0; from < names.size(); from += 8) {
        Collections.shuffle(names.subList(from, from + 8), random);
      }
      Call.start(
          () -> {
            f.put(String.join(" ", names));
            return source;
          });
    }

    long[] numbers = new long[2000];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = next().id().number();
      assertThat(f.builder.status(0).kept().bytes()).isLessThanOrEqualTo(30_000);
    }

    assertThat(LongStream.of(numbers).sorted().toArray())
        .isEqualTo(LongStream.range(0, 2000).toArray());
    assertThat(f.builder.status(0).complete()).isEqualTo(2000);
    assertThat(f.released).hasValue(6000);
  }

  @Test
  void afterTheTimeOutAnEventGoesOnAndWhatComesThenIsLateOrADuplicate() throws Exception {
    f.put("1a 1a");
    Call<Readout.Complete> first = Call.start(this::next);
    f.pass(4);
    f.letItLook();
    f.put("1a");
    assertThat(first.result()).isNotDone();

    f.pass(1);
    assertThat(first.get().missing()).containsExactly("b", "c");
    f.put("1a 1b 2a 2b 2c");
    next();
    f.put("1b 3a 3b 3c");
    next();

    BuilderStatus status = f.builder.status(0);
    assertThat(List.of(status.complete(), status.incomplete(), status.duplicates(), status.late()))
        .containsExactly(2L, 1L, 4L, 1L);
    assertThat(f.quarantined).containsExactly("1b: the fragment came after its event had gone on");
    assertThat(f.released).hasValue(12);
  }

  @Test
  void theTimeOutsOfWaitingEventsRunSideBySide() throws Exception {
    f.put("1a 2a 2b");
    f.pass(5);

    assertThat(next().missing()).containsExactly("b", "c");
    assertThat(next().missing()).containsExactly("c");
  }

  @Test
  void timeDoesNotCountAgainstASourceThatTheBuilderHeldUp() throws Exception {
    f.builder.modified(BuilderFixture.settings("megabytesPerSource", BuilderFixture.TWO_FRAGMENTS));
    f.put("1a 1c 3a 3c");
    Call<String> held = f.putUntilBlocked("1b 2b 4b");
    f.pass(60);
    next();
    held.get();

    Call<Readout.Complete> third = Call.start(this::next);
    f.letItLook();
    f.put("3b");

    assertThat(third.get().id().number()).isEqualTo(3);
    assertThat(third.get().missing()).isEmpty();
  }

  @Test
  void aHalfBuiltEventOutlivesItsRunAndNoTimePassesBetweenRuns() throws Exception {
    f.put("1a");
    Call<Readout.Complete> interrupted = Call.start(this::next);
    f.letItLook();
    interrupted.thread().interrupt();
    assertThatThrownBy(interrupted::get).hasCauseInstanceOf(InterruptedException.class);
    cursor.close();
    f.pass(60);

    cursor = f.builder.open(0, f);
    Call<Readout.Complete> event = Call.start(this::next);
    f.letItLook();
    f.put("1b 1c");

    assertThat(event.get().clusters().size()).isEqualTo(3);
  }

  @Test
  void anEventThatTheChainTurnedDownComesAgainAndANewRunMayReuseNumbers() throws Exception {
    f.put("1a 1b 1c");
    Readout.Complete event = next();
    event.release().run();
    reopenAt(0);
    assertThat(next()).isSameAs(event);

    f.run++;
    reopenAt(1);
    f.put("1a 1b 1c");

    assertThat(next()).isNotSameAs(event);
    assertThat(f.builder.status(0).duplicates()).isZero();
  }

  @Test
  void afterAnAbortNoNewEventGetsAPositionThatASinkMayHave() throws Exception {
    f.put("1a 1b 1c 2a 2b 2c 3a 3b 3c");
    next();
    next();
    reopenAt(0);

    assertThat(next().id().number()).isEqualTo(2);
    assertThat(cursor.skipped()).isEqualTo(1);
    assertThat(next().id().number()).isEqualTo(3);
    assertThat(cursor.skipped()).isZero();
  }

  @Test
  void anEventKeepsItsClustersUntilTheChainHasReleasedEachOffer() throws Exception {
    f.builder.modified(BuilderFixture.settings("sources", "a"));
    f.put("1a");
    next().release().run();
    reopenAt(0);
    Readout.Complete held = next();

    f.builder.modified(BuilderFixture.settings("sources", "b"));
    f.put("2b 3b");
    next().release().run();
    next();

    assertThat(held.clusters().id(0)).isEqualTo('a');
  }

  @Test
  void aLateFragmentWaitsForRoomInTheQuarantine() throws Exception {
    f.put("1a 1b");
    f.pass(5);
    next();
    f.put("1c 2a 2b 2c");
    f.quarantineFull = true;
    assertThatIOException().isThrownBy(this::next);

    f.quarantineFull = false;
    reopenAt(1);

    assertThat(next().id().number()).isEqualTo(2);
    assertThat(f.quarantined).singleElement().asString().startsWith("1c");
  }

  @Test
  void aFragmentInAnotherFrameGoesIntoQuarantineAndIsMissing() throws Exception {
    f.put("1a 1b");
    f.builder.put(f.fragment(EventId.of(1, 1), "c", Frame.GLOBAL));
    f.pass(5);

    assertThat(next().missing()).containsExactly("c");
    assertThat(f.quarantined).singleElement().asString().contains("frame");
  }

  @Test
  void takingADeadSourceOutOfTheSettingsCompletesTheEventThatWaits() throws Exception {
    f.put("1a 1b");
    Call<Readout.Complete> event = Call.start(this::next);
    f.letItLook();

    f.builder.modified(BuilderFixture.settings("sources", "a, b"));

    assertThat(event.get().missing()).isEmpty();
  }

  @Test
  void stoppingSavesAHalfBuiltEvent() throws Exception {
    f.put("1a 1b");
    Call<Readout.Complete> event = Call.start(this::next);
    f.letItLook();

    f.builder.deactivate();

    assertThatThrownBy(event::get).hasMessageContaining("has stopped");
    assertThat(f.quarantined).hasSize(2);
  }

  @Test
  void stoppingSavesTheLastEventUnlessItIsAcknowledged() throws Exception {
    f.put("1a 1b 1c 2a 2b 2c");
    next();
    next();
    cursor.acknowledge(0);

    f.builder.deactivate();

    assertThat(f.quarantined).singleElement().asString().startsWith("2builder");
  }

  private void reopenAt(long position) throws Exception {
    cursor.close();
    cursor = f.builder.open(position, f);
  }

  private Readout.Complete next() throws Exception {
    return (Readout.Complete) cursor.next().orElseThrow();
  }
}
