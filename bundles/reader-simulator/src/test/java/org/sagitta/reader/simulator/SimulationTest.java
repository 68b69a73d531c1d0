package org.sagitta.reader.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.sagitta.reader.simulator.Fixtures.ALICE;
import static org.sagitta.reader.simulator.Fixtures.uniform;
import static org.sagitta.reader.simulator.Fixtures.values;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Clusters;
import org.sagitta.api.Truth;
import org.sagitta.api.settings.ClusterVariance;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.api.settings.Layer;
import org.sagitta.api.settings.PadRow;
import org.sagitta.support.TrackingSettingsText;

class SimulationTest {
  private static final List<Particle> RADIAL_PIONS =
      Collections.nCopies(100, Particle.pion(1, 5, ALICE.alpha(0), 0.5));

  private static Clusters collision(long seed, long number) {
    return new Simulation(uniform(0.5f), Effects.REALISTIC, seed).collision(number, 20).clusters();
  }

  @Test
  void anEventDependsOnItsSeedAndNumberAlone() {
    assertThat(values(collision(1, 5)))
        .isEqualTo(values(collision(1, 5)))
        .isNotEqualTo(values(collision(1, 6)))
        .isNotEqualTo(values(collision(2, 5)))
        .isNotEqualTo(values(collision(2, 4)));
  }

  @Test
  void particlesThatFlyOnSeveralThreadsRepeatExactlyAndShareNoChance() {
    List<Particle> many = Collections.nCopies(2100, Particle.pion(1, 5, ALICE.alpha(0), 2.5));
    Simulation simulation = new Simulation(uniform(0.5f), Effects.REALISTIC, 1);
    SimulatedEvent event = simulation.transport(0, many);

    assertThat(values(event.clusters()))
        .isEqualTo(values(simulation.transport(0, many).clusters()));
    assertThat(
            IntStream.of(0, 1000, 2000)
                .mapToObj(i -> event.truth(event.clustersOf(i)[0]).orElseThrow().y()))
        .doesNotHaveDuplicates();
  }

  @Test
  void aPpCollisionHasAboutAsManyClustersAsARealOne() {
    SimulatedEvent event = new Simulation(uniform(-0.5f), Effects.REALISTIC, 1).collision(0, 150);

    assertThat(event.particles()).hasSize(150);
    assertThat(event.clusters().size()).isBetween(15_000, 30_000);
  }

  @Test
  void noParticlesGiveAnEmptyEvent() {
    SimulatedEvent event = new Simulation(uniform(0.5f), Effects.REALISTIC, 1).collision(0, 0);

    assertThat(event.clusters().size()).isZero();
  }

  @Test
  void clustersAreLostAndAddedAtTheGivenRates() {
    Effects effects = Effects.NONE.withLoss(0.2).withNoise(0.5);
    SimulatedEvent event = new Simulation(uniform(0), effects, 1).transport(0, RADIAL_PIONS);
    int size = event.clusters().size();
    long noise =
        IntStream.range(0, size).filter(id -> event.particleOf(id) == SimulatedEvent.NOISE).count();

    assertThat(size - noise).isCloseTo((long) (0.8 * 100 * 159), withinPercentage(2));
    assertThat(noise).isEqualTo(Math.round(0.5 * (size - noise)));
  }

  @Test
  void anotherDetectorIsSmearedByItsOwnErrorsDownToTheFloor() {
    ClusterVariance sharp = new ClusterVariance(0, 0, 0, 0, 0, 0);
    ClusterVariance wide = new ClusterVariance(0.01f, 1e-4f, 0.08f, 0, 0, 0);
    List<PadRow> rows =
        IntStream.range(0, 45).mapToObj(i -> new PadRow(60 + 3 * i, 15, 3, sharp, wide)).toList();
    Detector small =
        new Detector("small", 12, 15, 200, rows, ALICE.gas(), ALICE.fieldMap(), 1, List.of());
    SimulatedEvent event =
        new Simulation(Fixtures.settings(small, 0, FieldModel.SOLENOID), Effects.CLEAN, 1)
            .transport(0, Collections.nCopies(100, Particle.pion(1, 5, small.alpha(7), -0.5)));
    Clusters clusters = event.clusters();
    double[] pullsY = new double[100 * 45];
    double[] pullsZ = new double[100 * 45];

    assertThat(clusters.size()).isEqualTo(pullsY.length);
    for (int id = 0; id < clusters.size(); id++) {
      Crossing truth = event.truth(id).orElseThrow();
      assertThat(clusters.sector(id)).isEqualTo(12 + 7);
      pullsY[id] = (clusters.y(id) - truth.y()) / 0.01;
      pullsZ[id] = (clusters.z(id) - truth.z()) / Math.sqrt(0.03 + 1e-4 * (200 + truth.z()));
    }
    assertThat(Fixtures.rms(pullsY)).isCloseTo(1, withinPercentage(4));
    assertThat(Fixtures.rms(pullsZ)).isCloseTo(1, withinPercentage(4));
  }

  @Test
  void theInnerMaterialScattersAsItsThicknessSays() {
    Effects walls = new Effects(false, true, 0, 0, 0);
    List<Particle> pions = Collections.nCopies(500, Particle.pion(1, 2, ALICE.alpha(0), 0));
    Truth truth = new Simulation(uniform(0), walls, 1).transport(0, pions).truth();
    double thickness = ALICE.innerMaterial().stream().mapToDouble(Layer::radiationLengths).sum();

    assertThat(Fixtures.rms(truth.particles().stream().mapToDouble(Truth.Particle::tgl).toArray()))
        .isCloseTo(0.0136 / 2 * Math.sqrt(thickness), withinPercentage(10));
    assertThat(truth.particles()).allMatch(pion -> pion.primary() && pion.pt() < 1.999);
  }

  @Test
  void deadPadsGiveNoClustersAndCollisionsLieOnTheBeam() {
    Map<String, String> keys =
        Map.of("bz", "0.5", "calibration.dead.0.rows", "10-20", "calibration.beam", "0.3 0");
    SimulatedEvent event =
        new Simulation(TrackingSettingsText.fromMap(keys), Effects.REALISTIC, 1).collision(0, 50);

    assertThat(IntStream.range(0, event.clusters().size()).map(event.clusters()::row).distinct())
        .contains(9, 21)
        .doesNotContain(10, 15, 20);
    assertThat(event.particles().stream().filter(particle -> particle.vertex().x() == 0.3f).count())
        .isBetween(30L, 49L)
        .isEqualTo(event.truth().particles().stream().filter(Truth.Particle::primary).count());
  }

  @Test
  void theTruthAgreesFromBothSides() {
    SimulatedEvent event = new Simulation(uniform(0.5f), Effects.REALISTIC, 3).collision(0, 30);

    for (int particle = 0; particle < 30; particle++) {
      int owner = particle;
      assertThat(event.clustersOf(particle))
          .containsExactlyInAnyOrder(
              IntStream.range(0, event.clusters().size())
                  .filter(id -> event.particleOf(id) == owner)
                  .toArray());
    }
  }
}
