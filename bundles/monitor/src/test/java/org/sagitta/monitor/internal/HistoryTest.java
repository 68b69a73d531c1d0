package org.sagitta.monitor.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Stage;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.monitor.Plot;

class HistoryTest {
  private final History history = new History();

  @Test
  void ratesAndStageTimesAreThoseOfTheLastSeconds() {
    look(0, 1, 0, 0);
    IntStream.rangeClosed(1, 1 + History.WINDOW)
        .forEach(t -> look(t, 1, 1000 + 50 * t, 7 + 0.1 * t));

    assertThat(history.present().rate(Counters::written)).isEqualTo(50);
    assertThat(history.present().millisPerEvent(Stage.FIT)).isCloseTo(2, within(1e-9));
    assertThat(history.plot("", Counters::written).values()).startsWith(1050.0, 50.0);
  }

  @Test
  void aNewRunStartsAnew() {
    look(0, 1, 0, 0);
    look(1, 1, 100, 0);
    look(2, 2, 500, 0);
    look(4, 2, 520, 0);

    Plot plot = history.plot("", Counters::written);
    assertThat(plot.edges()).containsExactly(-2.0, 0.0);
    assertThat(plot.values()).containsExactly(10.0);
  }

  @Test
  void aReplacedTrackerGivesNoNegativeTime() {
    look(0, 1, 0, 60);
    look(1, 1, 10, 0.1);

    assertThat(history.present().millisPerEvent(Stage.FIT)).isNaN();
  }

  @Test
  void itDoesNotGrowWithoutEnd() {
    IntStream.range(0, 2 * History.KEPT_LOOKS).forEach(t -> look(t, 1, t, 0));

    assertThat(history.plot("", Counters::written).values()).hasSize(History.KEPT_LOOKS);
  }

  private void look(double seconds, long run, long events, double fitSeconds) {
    Counters counters = new Counters(events, events, 0, 0, 0);
    history.add(new History.Look(seconds, run, counters, Map.of(Stage.FIT, fitSeconds)));
  }
}
