package org.sagitta.monitor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.api.monitor.Plot;
import org.sagitta.api.monitor.Snapshot;

class ObserverTest {
  private final Observer observer =
      new Observer(
          () -> new Snapshot(List.of(), Optional.empty(), List.of(), List.of(), List.of()));

  @Test
  void aFailingPanelLeavesTheOthers() {
    Panel farm = new Panel("Farm", List.of(), List.of());
    PanelSource broken =
        () -> {
          throw new IllegalStateException("no broker");
        };
    observer.sources = List.of(broken, () -> farm);

    Status status = observer.status();

    assertThat(status.state()).isEqualTo("no chain");
    assertThat(status.panels())
        .contains(farm)
        .anyMatch(panel -> panel.toString().contains("no broker"));
  }

  @Test
  void aBinWithNoValueStillGivesValidJson() throws IOException {
    Plot plot =
        new Plot("efficiency", "pT", true, List.of(1.0, 2.0, 4.0), List.of(Double.NaN, 0.5));
    observer.sources = List.of(() -> new Panel("QA", List.of(), List.of(plot)));

    assertThat(UTF_8.decode(Reply.json(observer.status()).body()).toString())
        .contains("\"values\":[\"NaN\",0.5]", "\"logX\":true", "\"xLabel\":\"pT\"");
  }
}
