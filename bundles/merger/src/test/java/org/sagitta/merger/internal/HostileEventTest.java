package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Clusters;
import org.sagitta.api.InvalidClusterException;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.tracking.Assignment;
import org.sagitta.api.tracking.SectorRange;
import org.sagitta.api.tracking.SectorTracks;
import org.sagitta.api.tracking.Trace;
import org.sagitta.kernels.sector.SectorFinder;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;

/** The time limit only ends a search that would never finish. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostileEventTest {
  private static final int HOT_CLUSTERS = 100_000;
  private static final int HOT_ROW = 90;

  private final Random random = new Random(1);
  private final SimulatedEvent pion = Events.single(Events.NOMINAL, Particle.pion(1, 3, 0.2, 0.5));
  private final List<Cluster> clusters = Cluster.listOf(pion.clusters());

  @Test
  void anEmptyEventHasNoTracksWhetherItComesFirstOrLater() {
    try (var pipeline = new Pipeline(2, false)) {
      assertThat(pipeline.track(Cluster.pack(List.of()), Events.NOMINAL)).isEmpty();
      Tracks ordinary = pipeline.track(pion.clusters(), Events.NOMINAL);
      assertThat(ordinary).hasSize(1);
      assertThat(ordinary.diagnostics()).isEqualTo(new Tracks.Diagnostics(true, 0, 0));
      assertThat(pipeline.track(Cluster.pack(List.of()), Events.NOMINAL)).isEmpty();
    }
  }

  @Test
  void segmentsAreMergedOnlyOnce() throws InvalidClusterException {
    var device = new UnrulyDevice(Clusters.MAX_SIZE);
    var assignment =
        new Assignment(List.of(pion.clusters()), Events.NOMINAL, SectorRange.ALL, Trace.NONE);
    try (SectorTracks segments = new SectorFinder(device, device).track(assignment)) {
      assertThat(new Merger().merge(segments).get(0)).hasSize(1);

      assertThatThrownBy(() -> new Merger().merge(segments)).hasMessageContaining("merged already");
    }
  }

  @Test
  void aHotPadOnATrackCapsSearchesAndSparesTheTrack() {
    Cluster hot = clusters.get(HOT_ROW);
    addHotClusters(() -> hot);

    Tracks tracks = track();

    assertThat(tracks.diagnostics().cappedSearches()).isPositive();
    assertThat(tracks).anyMatch(track -> track.clusterCount() > 140);
  }

  @Test
  void aHotRowSparesTheTrackThatCrossesIt() {
    Cluster hot = clusters.get(HOT_ROW);
    addHotClusters(() -> hot.at(hot.x(), random.nextFloat(-25, 25), random.nextFloat(0, 250)));

    assertThat(track()).anyMatch(track -> track.clusterCount() > 140);
  }

  @Test
  void hotPadsAlongAWholeTrackSpareItsNeighbour() {
    addHotClusters(() -> clusters.get(random.nextInt(pion.clusters().size())));

    Cluster.listOf(pion.clusters()).forEach(c -> clusters.add(c.at(c.x(), c.y(), c.z() + 20)));

    assertThat(track()).anyMatch(track -> track.clusterCount() > 140);
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 1e-40f, 1e-3f, 3, 300, 9e5f})
  void wildButFiniteCoordinatesGiveOnlyValidTracks(float size) {
    List<Cluster> wild = Cluster.listOf(Events.collision(Events.NOMINAL, 150).clusters());
    // Whole sectors are distorted, so that their clusters still line up.
    wild.replaceAll(
        c ->
            switch (c.sector() % 6) {
              case 0 -> c.at(size, c.y(), c.z());
              case 1 -> c.at(c.x(), c.y() / 50 * size, c.z());
              case 2 -> c.at(c.x(), c.y(), c.z() / 260 * size);
              case 3 -> c.at(-c.x() / 260 * size, size, -size);
              case 4 ->
                  random.nextInt(5) == 0 ? c.at(size * random.nextFloat(-1, 1), c.y(), c.z()) : c;
              default -> c;
            });

    assertThat(Pipeline.trackOnce(Cluster.pack(wild), Events.NOMINAL))
        .isNotEmpty()
        .allSatisfy(HostileEventTest::assertValid);
  }

  private void addHotClusters(Supplier<Cluster> source) {
    for (int i = 0; i < HOT_CLUSTERS; i++) {
      Cluster c = source.get();
      clusters.add(new Cluster(clusters.size(), c.sector(), c.row(), c.x(), c.y(), c.z()));
    }
  }

  private Tracks track() {
    return Pipeline.trackOnce(Cluster.pack(clusters), Events.NOMINAL);
  }

  private static void assertValid(Track track) {
    assertThat(
            List.of(
                track.x(),
                track.y(),
                track.z(),
                track.qPt(),
                track.pt(),
                track.eta(),
                track.phi(),
                track.chi2()))
        .allMatch(Float::isFinite);
    assertThat(track.chi2()).isNotNegative();
    for (int i = 0; i < Track.PARAMETERS; i++) {
      assertThat(track.covariance(i, i)).isPositive().isFinite();
      for (int j = 0; j < i; j++) {
        double limit = Math.sqrt((double) track.covariance(i, i) * track.covariance(j, j));
        assertThat(Math.abs(track.covariance(i, j) / limit)).as("correlation").isLessThan(1.0001);
      }
    }
  }
}
