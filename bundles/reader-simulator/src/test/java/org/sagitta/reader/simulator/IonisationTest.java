package org.sagitta.reader.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.sagitta.reader.simulator.Fixtures.ALICE;
import static org.sagitta.reader.simulator.Particle.PION_MASS;
import static org.sagitta.reader.simulator.Particle.PROTON_MASS;

import java.util.Collections;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Clusters;

class IonisationTest {
  /** Returns the median charge of straight tracks in some rows. */
  private static double median(double mass, double betaGamma, double tgl, int from, int to) {
    double pt = mass * betaGamma / Math.hypot(1, tgl);
    Vector3 momentum = Vector3.cylindrical(pt, ALICE.alpha(0), pt * tgl);
    Clusters clusters =
        new Simulation(Fixtures.uniform(0), Effects.NONE, 1)
            .transport(0, Collections.nCopies(100, new Particle(mass, 1, Vector3.ORIGIN, momentum)))
            .clusters();
    double[] charges =
        IntStream.range(0, clusters.size())
            .filter(id -> clusters.row(id) >= from && clusters.row(id) < to)
            .mapToDouble(clusters::charge)
            .sorted()
            .toArray();
    return charges[charges.length / 2];
  }

  @Test
  void chargeFollowsTheSpeedAndThePathButNotTheMass() {
    double minimum = median(PION_MASS, 3.6, 0, 63, 127);

    assertThat(median(PROTON_MASS, 3.6, 0, 63, 127)).isCloseTo(minimum, withinPercentage(1));
    assertThat(median(PROTON_MASS, 0.5, 0, 63, 127) / minimum).isBetween(3.3, 4.0);
    assertThat(median(PION_MASS, 1000, 0, 63, 127) / minimum).isBetween(1.4, 1.7);
    assertThat(median(PION_MASS, 3.6, 0.75, 63, 127) / minimum).isCloseTo(1.25, within(0.03));
    assertThat(median(PION_MASS, 3.6, 0, 127, 159) / minimum).isCloseTo(1.5, within(0.05));
  }

  /** From its peak, Landau's distribution has its median at 1.58, and a tail of about 1 / x. */
  @Test
  void stragglingIsLandaus() {
    double[] draws = DoubleStream.generate(new Dice(1, 0)::landau).limit(50_000).sorted().toArray();

    assertThat(draws[25_000]).isCloseTo(1.58, within(0.05));
    assertThat(draws[49_500]).isBetween(90.0, 120.0);
  }
}
