package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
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

  @Test
  void aPionAndItsMuonStayTwoTracks() {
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
        Particle muon = muonFrom(pion.truth(own - 1).orElseThrow(), number);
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

  /**
   * Returns a muon that leaves at about the largest angle, 60 mrad, turned about the pion's way.
   */
  private static Particle muonFrom(Crossing pion, double turn) {
    double alpha = Events.ALICE.alpha(pion.sector());
    Vector3 place =
        Vector3.cylindrical(
            Math.hypot(pion.x(), pion.y()), alpha + Math.atan2(pion.y(), pion.x()), pion.z());
    double pt = 0.78 / pion.qPt();
    double phi = alpha + Math.asin(pion.sinPhi()) + 0.06 * Math.cos(turn);
    double tgl = pion.tgl() + 0.06 * Math.sin(turn);
    return new Particle(0.10566, 1, place, Vector3.cylindrical(pt, phi, pt * tgl));
  }
}
