package org.sagitta.farm.internal.packets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sagitta.api.delivery.Selection.Content.EVENT;
import static org.sagitta.api.delivery.Selection.Content.POSITIONS;
import static org.sagitta.api.delivery.Selection.Content.TRACKS;

import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;

class ResultNoteTest {
  private record SinkOfPositions(String destination, boolean lossy) implements TrackSink {
    @Override
    public Selection selection() {
      return new Selection(
          Set.of(TRACKS, POSITIONS), Selection.Cuts.NONE, Selection.ALL.trigger(), 1);
    }

    @Override
    public void write(Outcome outcome) {}

    @Override
    public void finish() {}

    @Override
    public OptionalLong durable(String reader) {
      return OptionalLong.empty();
    }
  }

  @Test
  void onlyALossySinkMayGetLessThanItSelects() {
    ResultNote plain = ResultNote.parse(new ResultNote("hash", Set.of(TRACKS)).toString());
    ResultNote whole = ResultNote.parse(new ResultNote("hash", Set.of(TRACKS, EVENT)).toString());

    assertThat(whole).isEqualTo(new ResultNote("hash", Set.of(TRACKS, EVENT)));
    assertThatThrownBy(() -> plain.checkServes(new SinkOfPositions("t.csv", false)))
        .hasMessageStartingWith("t.csv needs positions");
    assertThatCode(() -> plain.checkServes(new SinkOfPositions("monitor", true)))
        .doesNotThrowAnyException();
    assertThatCode(() -> whole.checkServes(new SinkOfPositions("t.csv", false)))
        .doesNotThrowAnyException();
  }
}
