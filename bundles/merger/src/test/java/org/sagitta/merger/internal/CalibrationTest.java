package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.support.TrackingSettingsText;

class CalibrationTest {
  private static final int PARTICLES = 400;
  private static final SimulatedEvent EVENT = Events.collision(Events.NOMINAL, PARTICLES);

  @Test
  void distortedEventsWithADeadChamberRegainTheirResolution() {
    List<Cluster> alive = Cluster.listOf(EVENT.clusters());
    alive.removeIf(cluster -> cluster.sector() == 4 && cluster.row() < 63);
    Clusters distorted = Cluster.pack(alive.stream().map(CalibrationTest::distort).toList());
    Map<String, String> keys = new HashMap<>();
    keys.put("driftScale", "1.02 1.02");
    keys.put("zOffset", "4.99 -4.99");
    keys.put("chamber.0.rows", "0-62");
    keys.put("chamber.0.shift", "0 0.3 0");
    keys.put("chamber.0.degrees", "0 0 0.2");
    keys.put("dead.0.sectors", "4");
    keys.put("dead.0.rows", "0-62");
    keys.put("map.nodes", "3 2 2");
    String bulge = "0 0 0 ".repeat(4) + "0 0.4 0 ".repeat(4) + "0 0 0 ".repeat(4);
    IntStream.range(0, 36).forEach(sector -> keys.put("map.sector." + sector, bulge.strip()));

    double ideal = resolution(Pipeline.trackOnce(Cluster.pack(alive), Events.NOMINAL));
    Tracks corrected = Pipeline.trackOnce(distorted, calibrated(keys));

    assertThat(resolution(Pipeline.trackOnce(distorted, Events.NOMINAL))).isGreaterThan(2 * ideal);
    assertThat(resolution(corrected)).isCloseTo(ideal, withinPercentage(3));
    assertThat(corrected.vertex().orElseThrow().z())
        .isCloseTo((float) EVENT.particles().get(0).vertex().z(), within(0.1f));
  }

  /** Undoes by hand what the keys above describe, last step first. */
  private static Cluster distort(Cluster good) {
    double x = good.x();
    double y = good.y() - 0.4 * (1 - Math.abs(x - 165.5625) / 80.3675);
    if (good.row() < 63) {
      double angle = Math.toRadians(0.2);
      y -= 0.3 + angle * (x - 108.445);
      x += angle * y;
    }
    double side = good.sector() < 18 ? 1 : -1;
    double drift = (249.725 + 4.99 - side * good.z()) / 1.02;
    return good.at((float) x, (float) y, (float) (side * (249.725 - drift)));
  }

  private static double resolution(Tracks tracks) {
    double[] errors =
        tracks.stream()
            .filter(track -> track.clusterCount() > 70)
            .flatMap(
                track ->
                    EVENT.truth(track.clusterIds().get(0)).stream()
                        .map(truth -> Math.abs(track.qPt() / truth.qPt() - 1)))
            .mapToDouble(Float::doubleValue)
            .sorted()
            .toArray();
    assertThat(errors).hasSizeGreaterThan(PARTICLES / 2);
    return errors[(int) (0.68 * errors.length)];
  }

  @Test
  void deadRowsDoNotCountAsMissed() {
    List<Cluster> clusters = straightTrack();
    clusters.removeIf(cluster -> cluster.row() >= 4 && cluster.row() <= 30);
    TrackingSettings known = calibrated(Map.of("dead.0.sectors", "0", "dead.0.rows", "4-30"));

    assertThat(Events.ids(Pipeline.trackOnce(Cluster.pack(clusters), Events.NOMINAL).get(0)))
        .doesNotContain(0, 1, 2, 3);
    assertThat(Events.ids(Pipeline.trackOnce(Cluster.pack(clusters), known).get(0)))
        .contains(0, 1, 2, 3);
  }

  @Test
  void onlyTheClustersOfNoisyPadsAreLeftOut() {
    List<Cluster> clusters = straightTrack();
    Map<String, String> keys =
        Map.of("noisy.0.rows", "50-69", "noisy.0.y", "-9 9", "noisy.1.y", "20 30");

    Tracks tracks = Pipeline.trackOnce(Cluster.pack(clusters), calibrated(keys));

    assertThat(tracks).hasSize(1);
    assertThat(Events.ids(tracks.get(0))).noneMatch(id -> id >= 50 && id <= 69).hasSize(139);
  }

  @Test
  void errorScalesWidenTheFitsErrors() {
    Clusters clusters = Cluster.pack(straightTrack());
    Track plain = Pipeline.trackOnce(clusters, Events.NOMINAL).get(0);
    Track wide = Pipeline.trackOnce(clusters, calibrated(Map.of("errorScale", "3 1"))).get(0);

    assertThat(wide.covariance(0, 0)).isGreaterThan(4 * plain.covariance(0, 0));
    assertThat(wide.covariance(1, 1)).isCloseTo(plain.covariance(1, 1), withinPercentage(5));
  }

  private static List<Cluster> straightTrack() {
    return Cluster.listOf(Events.single(Events.NOMINAL, Particle.pion(1, 5, 0.2, 0.5)).clusters());
  }

  private static TrackingSettings calibrated(Map<String, String> keys) {
    Map<String, String> all = new HashMap<>(Map.of("bz", "0.5"));
    keys.forEach((key, value) -> all.put("calibration." + key, value));
    return TrackingSettingsText.fromMap(all);
  }
}
