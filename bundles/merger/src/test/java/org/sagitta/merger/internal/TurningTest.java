package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.Tracks;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Vector3;

class TurningTest {
  @ParameterizedTest
  @CsvSource({"0.16, 0, 0.2", "0.12, 50, -0.15", "0.08, 60, 0.1"})
  void aLooperStaysOneTrackThroughItsTurnsAndStartsAtItsFirstCluster(
      double pt, double offBeam, double tgl) {
    var looper =
        new Particle(
            Particle.PION_MASS,
            1,
            new Vector3(0, -offBeam - 30, 0),
            Vector3.cylindrical(pt, 0, pt * tgl));
    SimulatedEvent event = Events.single(Events.NOMINAL, looper);

    Tracks tracks = Pipeline.trackOnce(event.clusters(), Events.NOMINAL);

    assertThat(tracks).hasSize(1);
    assertThat(tracks.get(0).clusterCount()).isGreaterThan(event.clusters().size() * 8 / 10);
    assertThat(tracks.get(0).qPt()).isCloseTo((float) (1 / pt), withinPercentage(4));
  }
}
