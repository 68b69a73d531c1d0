package org.sagitta.farm.internal.feed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.farm.Source;
import org.sagitta.farm.internal.Fixtures;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.farm.internal.control.Stamps;
import org.sagitta.farm.internal.control.Tally;
import org.sagitta.farm.internal.control.Totals;

/** A reader may skip positions, as the event builder does for an event that is not sent again. */
@Timeout(60)
class SkippingTest {
  private static final FeedState START = new FeedState("f", "r", 100, 10, false, Stamps.NONE);

  private long mark;

  /** Has three events, each behind two positions that it skips. */
  private static final class Skipper implements EventReader, EventReader.Cursor {
    private int given;

    @Override
    public String name() {
      return "r";
    }

    @Override
    public boolean replays() {
      return true;
    }

    @Override
    public OptionalLong size() {
      return OptionalLong.empty();
    }

    @Override
    public Cursor open(long position) {
      return this;
    }

    @Override
    public Optional<Readout> next() {
      return given++ < 3
          ? Optional.of(new Readout.Unreadable(EventId.of(0, given), "r", "empty"))
          : Optional.empty();
    }

    @Override
    public long skipped() {
      return 2;
    }

    @Override
    public void acknowledge(long position) {}

    @Override
    public void close() {}
  }

  @Test
  void theStoredPositionCountsWhatWasSkipped() throws Exception {
    FeedState state = START;
    try (var reader =
        new ReadAhead(new Source(new Skipper(), 0, id -> Fixtures.SETTINGS, true), 10)) {
      while (!state.ended()) {
        ReadAhead.Batch batch = reader.take(Duration.ofSeconds(1));
        state = state.after(batch.events().size(), batch.skipped(), batch.ended(), Stamps.NONE);
      }
    }

    assertThat(state.fed()).isEqualTo(103);
    assertThat(state.readerPosition()).isEqualTo(19);
  }

  @Test
  void allIsAcknowledgedInTheEndAndNothingBeforeTheMarkHasPassedIt() throws IOException {
    List<Long> acknowledged = new ArrayList<>();
    Release release =
        new Release(() -> new Totals(0, List.of(), mark, Tally.EMPTY), START, acknowledged::add);
    release.note(START.after(3, 6, true, Stamps.NONE));

    for (mark = 99; mark <= 103; mark++) {
      release.run();
    }

    assertThat(acknowledged).containsExactly(9L, 10L, 11L, 18L);
  }
}
