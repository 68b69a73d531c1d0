package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.reader.simulator.Crossing;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.reader.simulator.Vector3;

class DecayTest {
  private static final int DECAY_ROW = 80;
  private static final int DECAYS = 200;

  /** Clusters on either side of the kink that could be the other particle's as well. */
  private static final int DOUBTFUL = 12;

  @ParameterizedTest
  @CsvSource({"0.06, 0.78", "0.015, 1", "0, 0.65"})
  void aPionAndItsMuonStayTwoTracks(double angle, double momentumShare) {
    var simulation = new Simulation(Events.NOMINAL, Effects.CLEAN, 1);
    int joined = 0;
    int mothers = 0;
    try (var pipeline = new Pipeline(1, false)) {
      for (int number = 0; number < DECAYS; number++) {
        SimulatedEvent pion =
            simulation.transport(number, List.of(Particle.pion(1, 0.6, 0.33, 0.4)));
        List<Cluster> clusters = Cluster.listOf(pion.clusters());
        clusters.removeIf(cluster -> cluster.row() > DECAY_ROW);
        int own = clusters.size();
        Particle muon = muonFrom(pion.truth(own - 1).orElseThrow(), angle, number, momentumShare);
        for (Cluster c :
            Cluster.listOf(simulation.transport(-1 - number, List.of(muon)).clusters())) {
          clusters.add(new Cluster(clusters.size(), c.sector(), c.row(), c.x(), c.y(), c.z()));
        }
        for (Track track : pipeline.track(Cluster.pack(clusters), Events.NOMINAL)) {
          long ofPion = Events.ids(track).stream().filter(id -> id < own).count();
          joined += Math.min(ofPion, track.clusterCount() - ofPion) > DOUBTFUL ? 1 : 0;
          mothers += ofPion > own - 2 * DOUBTFUL ? 1 : 0;
        }
      }
    }

    assertThat(joined).isLessThan(DECAYS / 20);
    assertThat(mothers).isGreaterThan(DECAYS * 9 / 10);
  }

  @Test
  void slowProtonsScatterMoreThanTheFitAssumesButStayWhole() {
    List<Particle> protons =
        IntStream.range(0, DECAYS)
            .mapToObj(
                i ->
                    new Particle(
                        0.938, 1, Vector3.ORIGIN, Vector3.cylindrical(0.35, i, 0.05 + 0.001 * i)))
            .toList();

    assertThat(longTracks(Cluster.listOf(simulate(protons))))
        .isBetween(DECAYS * 97L / 100, DECAYS * 103L / 100);
  }

  @Test
  void aDistortionThatBendsEveryTrackIsNotTakenForDecays() {
    List<Particle> pions =
        IntStream.range(0, DECAYS).mapToObj(i -> Particle.pion(1, 1, i, 0.1 + 0.003 * i)).toList();
    List<Cluster> clusters = Cluster.listOf(simulate(pions));
    clusters.replaceAll(c -> c.at(c.x(), c.y(), c.z() + 0.004f * Math.abs(c.x() - 160)));

    assertThat(longTracks(clusters)).isBetween(DECAYS * 97L / 100, DECAYS * 103L / 100);
  }

  private static Clusters simulate(List<Particle> particles) {
    return new Simulation(Events.NOMINAL, Effects.CLEAN, 1).transport(0, particles).clusters();
  }

  private static long longTracks(List<Cluster> clusters) {
    return Pipeline.trackOnce(Cluster.pack(clusters), Events.NOMINAL).stream()
        .filter(track -> track.clusterCount() >= 2 * DOUBTFUL)
        .count();
  }

  /** Returns a muon that leaves at an angle, turned about the pion's way. */
  private static Particle muonFrom(Crossing pion, double angle, double turn, double momentumShare) {
    double alpha = Events.ALICE.alpha(pion.sector());
    Vector3 place =
        Vector3.cylindrical(
            Math.hypot(pion.x(), pion.y()), alpha + Math.atan2(pion.y(), pion.x()), pion.z());
    double pt = momentumShare / pion.qPt();
    double phi = alpha + Math.asin(pion.sinPhi()) + angle * Math.cos(turn);
    double tgl = pion.tgl() + angle * Math.sin(turn);
    return new Particle(0.10566, 1, place, Vector3.cylindrical(pt, phi, pt * tgl));
  }
}
