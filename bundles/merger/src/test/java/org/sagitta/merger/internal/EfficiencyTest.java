package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.Tracks;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.reader.simulator.Vector3;
import org.sagitta.support.Detectors;

class EfficiencyTest {
  @ParameterizedTest
  @CsvSource({
    "alice-run2, 0.5, 2000",
    "alice-run2, -0.5, 300",
    "alice-run2, 0.05, 300",
    "alice-run2, 0, 300",
    "alice-run3, -0.5, 300",
    "../../config/detectors/star-sized.cfg, 0.5, 1000"
  })
  void theParticlesOfACollisionAreFoundOnceWholeAndPure(
      String detector, float bz, int multiplicity) {
    assertFound(Events.settings(Detectors.load(detector), bz), multiplicity);
  }

  @Test
  void aLooperThatRetracesItsCircleListsNoClusterTwice() {
    List<Particle> loopers =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    new Particle(
                        Particle.ELECTRON_MASS,
                        1,
                        Vector3.cylindrical(120, i, 5 * i - 97),
                        Vector3.cylindrical(0.06, i + 1.5, 0)))
            .toList();
    SimulatedEvent event =
        new Simulation(Events.NOMINAL, Effects.REALISTIC, 1).transport(0, loopers);

    Tracks tracks = Pipeline.trackOnce(event.clusters(), Events.NOMINAL);

    assertThat(tracks).anyMatch(track -> track.clusterCount() > 300);
    assertThat(tracks).allSatisfy(track -> assertThat(Events.ids(track)).doesNotHaveDuplicates());
  }

  private static void assertFound(TrackingSettings settings, int multiplicity) {
    SimulatedEvent event = Events.collision(settings, multiplicity);

    Score score =
        Score.of(event, Pipeline.trackOnce(event.clusters(), settings), settings.detector());

    assertThat(score.efficiency()).as("efficiency").isGreaterThan(0.98);
    assertThat(score.clones()).as("clones").isLessThan(0.043);
    assertThat(score.completeness()).as("completeness").isGreaterThan(0.94);
    assertThat(score.fakes()).as("fakes").isLessThan(0.02);
  }
}
