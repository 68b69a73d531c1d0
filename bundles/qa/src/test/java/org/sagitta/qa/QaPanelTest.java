package org.sagitta.qa;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.monitor.Plot;

class QaPanelTest {
  @Test
  void aPlotHasTheHistogramsBinsUpToJustPastTheLastFilledOne() {
    Histograms set = new Histograms();
    Histogram length = set.book(new Booking("clusters", Axis.index("clusters", 100)));
    IntStream.of(0, 2, 2).forEach(length::fill);

    Plot plot = QaPanel.of("QA", set).plots().get(0);

    assertThat(plot.values()).containsExactly(1.0, 0.0, 2.0, 0.0);
    assertThat(plot.edges()).containsExactly(-0.5, 0.5, 1.5, 2.5, 3.5);
  }
}
