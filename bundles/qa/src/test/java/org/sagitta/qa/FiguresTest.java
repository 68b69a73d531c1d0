package org.sagitta.qa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sagitta.qa.Samples.SETTINGS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.support.TrackingSettingsText;

class FiguresTest {
  /** Pions of both charges, of which many change their sector. */
  private static SimulatedEvent pions(TrackingSettings settings, Effects effects, int count) {
    return new Simulation(settings, effects, 1)
        .transport(
            0,
            IntStream.range(0, count)
                .mapToObj(i -> Particle.pion(i % 2 == 0 ? 1 : -1, 0.5 + 0.1 * (i % 7), i, 0.6))
                .toList());
  }

  private static Map<String, Double> figures(SimulatedEvent event, List<int[]> lists, float shift) {
    Histograms set = new Histograms();
    set.fill(Samples.tracked(event, SETTINGS, lists, shift), event.truth());
    return new Report(set).figures();
  }

  private static int[] join(int[] first, int fromFirst, int[] second, int fromSecond) {
    return IntStream.concat(
            Arrays.stream(first, 0, fromFirst), Arrays.stream(second, 0, fromSecond))
        .toArray();
  }

  @Test
  void foundLostSplitAndMixedParticlesAreCountedAsDefined() {
    SimulatedEvent event = pions(SETTINGS, Effects.NONE, 5);
    List<int[]> own = Samples.perfect(event);
    List<int[]> tracks =
        List.of(
            join(own.get(0), 90, own.get(4), 10),
            join(own.get(1), 89, own.get(4), 11),
            Arrays.copyOfRange(own.get(2), 0, 20),
            Arrays.copyOfRange(own.get(2), 20, 100),
            Arrays.copyOfRange(own.get(3), 0, 19));

    Map<String, Double> figures = figures(event, tracks, 0);

    assertThat(figures)
        .containsEntry("primary_findable", 5.0)
        .containsEntry("primary_efficiency_pct", 40.0)
        .containsEntry("primary_clone_pct", 100.0 / 3)
        .containsEntry("scored_tracks", 4.0)
        .containsEntry("fake_pct", 25.0)
        .doesNotContainKey("secondary_efficiency_pct");
    assertThat(figures.get("primary_completeness_pct"))
        .isCloseTo(50 * (90.0 / own.get(0).length + 80.0 / own.get(2).length), within(1e-3));
  }

  @Test
  void aShiftShowsInTheResolutionAndThePullOfItsParameterAlone() {
    SimulatedEvent event = pions(SETTINGS, Effects.NONE, 20);

    Map<String, Double> figures = figures(event, Samples.perfect(event), 2.05f * Samples.ERROR);

    assertThat(figures.get("pull_y_mean")).isCloseTo(2.05, within(1e-6));
    assertThat(figures.get("pull_z_mean")).isCloseTo(0, within(0.051));
    assertThat(figures.get("y_resolution_0.15_1_mm")).isCloseTo(0.205, within(0.003));
  }

  @Test
  void clustersOnAHelixHaveNoResidualsEvenIfTheTrackStartsOffIt() {
    SimulatedEvent event = pions(SETTINGS, Effects.NONE, 40);
    Outcome tracked = Samples.tracked(event, SETTINGS, Samples.perfect(event), 0.3f);

    Histograms set = Samples.filled(List.of(tracked));

    for (String name : List.of("residual_y_row", "residual_z_row")) {
      Distribution residuals = set.find(name).orElseThrow().total();
      assertThat(residuals.entries()).isGreaterThan(5000);
      assertThat(residuals.width()).as(name).isLessThan(0.051); // The two bins that meet at 0.
    }
  }

  @Test
  void aShiftedChamberShowsInItsSectorUntilItIsCalibrated() {
    Map<String, String> keys = new HashMap<>(TrackingSettingsText.toMap(SETTINGS));
    keys.put("calibration.chamber.0.sectors", "0-8");
    keys.put("calibration.chamber.0.rows", "80-84");
    keys.put("calibration.chamber.0.shift", "0 -0.3 0.2");
    TrackingSettings calibrated = TrackingSettingsText.fromMap(keys);
    SimulatedEvent event = pions(calibrated, Effects.NONE, 100);

    Histograms raw =
        Samples.filled(List.of(Samples.tracked(event, SETTINGS, Samples.perfect(event), 0)));
    Histograms corrected =
        Samples.filled(List.of(Samples.tracked(event, calibrated, Samples.perfect(event), 0)));

    assertThat(meanMm(raw, "y", 4, 82)).isCloseTo(3, within(0.3));
    assertThat(meanMm(raw, "z", 4, 82)).isCloseTo(-2, within(0.3));
    assertThat(meanMm(raw, "y", 13, 82)).isCloseTo(0, within(0.02));
    assertThat(meanMm(corrected, "y", 4, 82)).isCloseTo(0, within(0.02));
  }

  private static double meanMm(Histograms set, String coordinate, int sector, int row) {
    Histogram sums = set.find("residual_" + coordinate + "_sum_um").orElseThrow();
    Histogram counts = set.find("residual_clusters").orElseThrow();
    return 1e-3 * sums.count(sector + 1, row + 1) / counts.count(sector + 1, row + 1);
  }
}
