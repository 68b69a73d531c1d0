package org.sagitta.farm.internal.member;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Schedule;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.Fixtures;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.control.Totals;

class ShareTest {
  private static final Totals BEFORE = new Totals(6, List.of(), 2, Fixtures.tally(0, 1));
  private static final Progress LANE_0 = lane(6, 0, 3);
  private static final Progress LANE_1 = lane(4, 1);
  private static final Progress LANE_2 = lane(8, 2, 5);

  private static Progress lane(long oldestUnfinished, long... done) {
    return new Progress(oldestUnfinished, 0, 0, false, Fixtures.tally(done));
  }

  private static Totals after(Totals before, List<List<Progress>> workers, String... missing)
      throws IOException {
    ByteBuffer value = Share.of(List.of(), 3).encode();
    for (List<Progress> lanes : workers) {
      value = Share.REDUCER.combine(value, Share.of(lanes, 3).encode());
    }
    Round round = new Round(Section.ALL, "", 7, "", Schedule.STAR, false);
    return Share.totalsAfter(new Reduced(round, value, List.of(missing)), before);
  }

  @Test
  void theMarkIsTheOldestUnfinishedEventOfAnyLane() throws IOException {
    Totals totals = after(BEFORE, List.of(List.of(LANE_0, LANE_2), List.of(LANE_1)));

    assertThat(totals.lowWaterMark()).isEqualTo(4);
    assertThat(totals.tally()).isEqualTo(Fixtures.tally(0, 1, 2, 3, 5));
  }

  @Test
  void aLaneThatNobodyReportsHoldsEverythingBack() throws IOException {
    Totals totals = after(BEFORE, List.of(List.of(LANE_0, LANE_2)), "dead");

    assertThat(totals).isEqualTo(new Totals(7, List.of("dead"), 2, BEFORE.tally()));
  }

  @Test
  void aLaneThatTwoReportIsNotCountedTwice() throws IOException {
    Totals totals = after(BEFORE, List.of(List.of(LANE_0, LANE_1, LANE_2), List.of(LANE_1)));

    assertThat(totals.agreeWith(BEFORE)).isTrue();
  }

  @Test
  void theMarkNeverGoesBack() throws IOException {
    Totals further = new Totals(6, List.of(), 5, BEFORE.tally());

    assertThat(after(further, List.of(List.of(LANE_0, LANE_1, LANE_2))).lowWaterMark())
        .isEqualTo(5);
  }
}
