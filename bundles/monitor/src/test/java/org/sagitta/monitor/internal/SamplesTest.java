package org.sagitta.monitor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;

class SamplesTest {
  private static final Duration INTERVAL = Duration.ofSeconds(2);

  private final AtomicLong nanos = new AtomicLong();
  private final Samples samples = new Samples(INTERVAL, nanos::get);

  @Test
  void afterTheFirstItTakesEventsOnlyWhileAPageAsks() throws IOException {
    assertThat(offerAfter(Duration.ZERO)).isTrue();
    assertThat(offerAfter(INTERVAL)).isFalse();

    samples.contents();
    assertThat(offerAfter(Duration.ZERO)).isTrue();
    assertThat(offerAfter(INTERVAL.dividedBy(2))).isFalse();
    assertThat(offerAfter(INTERVAL.dividedBy(2))).isTrue();
    assertThat(offerAfter(Samples.ATTENTION)).isFalse();
    assertThat(samples.contents()).isEqualTo(new EventShelf.Contents(0, 2L, true));
  }

  @Test
  void anEventWithoutItsClustersIsPassedOver() throws IOException {
    Outcome.Tracked event = Outcomes.tracked(1);

    samples.write(new Outcome.Tracked(event.admission(), event.tracks()));

    assertThat(samples.event(0)).isEqualTo(Reply.NOT_FOUND);
  }

  @Test
  void itKeepsOnlyTheNewest() {
    IntStream.range(0, Samples.MAX_EVENTS + 2)
        .forEach(i -> samples.keep(Reply.ok("", new byte[i])));

    assertThat(samples.contents().first()).isEqualTo(2);
    assertThat(samples.event(1)).isEqualTo(Reply.NOT_FOUND);
    assertThat(samples.event(2).body().remaining()).isEqualTo(2);
  }

  @Test
  void aHugeEventPushesOutAllOthersAndStays() {
    samples.keep(Reply.ok("", new byte[1]));
    samples.keep(Reply.ok("", new byte[(int) Samples.MAX_BYTES + 1]));

    assertThat(samples.contents()).isEqualTo(new EventShelf.Contents(1, 1L, true));
  }

  /** Does as the chain does, and returns whether the event was taken. */
  private boolean offerAfter(Duration time) throws IOException {
    nanos.addAndGet(time.toNanos());
    Selection selection = samples.selection();
    Outcome selected =
        selection.addClusters(selection.apply(Outcomes.tracked(1)), Outcomes.clusters());
    samples.write(selected);
    return selected instanceof Outcome.Tracked;
  }
}
