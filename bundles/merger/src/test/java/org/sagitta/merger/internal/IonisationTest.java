package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Track;
import org.sagitta.reader.simulator.Crossing;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;

class IonisationTest {
  @ParameterizedTest
  @CsvSource({"20, 0.3", "150, 0.3", "150, 0.01", "600, 1.5"})
  void theTruncatedMeanIsThatOfTheSortedSamples(int count, double width) {
    var random = new Random(count);
    for (int trial = 0; trial < 200; trial++) {
      float[] samples = new float[count];
      for (int i = 0; i < count; i++) {
        samples[i] = (float) (50 * Math.exp(width * random.nextExponential()));
      }
      float total = (float) IntStream.range(0, count).mapToDouble(i -> samples[i]).sum();
      float found = Ionisation.truncatedMean(samples, 0, count, total);

      Arrays.sort(samples);
      double mean =
          IntStream.range(0, count * 3 / 5).mapToDouble(i -> samples[i]).average().orElseThrow();
      assertThat((double) found).isCloseTo(mean, withinPercentage(1));
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 70})
  void aChargeInProportionToThePathGivesItsDensity(float perCm) {
    SimulatedEvent event = Events.single(Events.NOMINAL, Particle.pion(1, 0.3, 0.45, 0.8));
    List<Cluster> clusters = new ArrayList<>();
    for (Cluster c : Cluster.listOf(event.clusters())) {
      Crossing truth = event.truth(c.id()).orElseThrow();
      double path =
          Events.ALICE.rows().get(c.row()).padLength()
              * Math.sqrt((1 + truth.tgl() * truth.tgl()) / (1 - truth.sinPhi() * truth.sinPhi()));
      float charge = (float) (perCm * path * (c.id() % 5 == 0 ? 4 : 1));
      clusters.add(new Cluster(c.id(), c.sector(), c.row(), c.x(), c.y(), c.z(), charge));
    }

    Track track = Pipeline.trackOnce(Cluster.pack(clusters), Events.NOMINAL).get(0);

    assertThat(track.dEdx()).isCloseTo(perCm, within(perCm / 100));
  }
}
