package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Approach;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.Layer;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.Particle;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.reader.simulator.Vector3;
import org.sagitta.support.TrackingSettingsText;

class ApproachTest {
  private static final Vector3 COLLISION = new Vector3(0.3, -0.2, 7);

  @ParameterizedTest
  @ValueSource(floats = {0.5f, -0.5f, 0})
  void tracksComeClosestWhereTheyWereBornAndMeetInTheVertex(float bz) {
    TrackingSettings settings = Events.settings(withLayers(List.of()), bz);
    List<Particle> particles = fromCollision(60, 0.09);
    SimulatedEvent event = new Simulation(settings, Effects.NONE, 1).transport(0, particles);

    Tracks tracks = Pipeline.trackOnce(event.clusters(), settings);

    assertThat(tracks.stream().filter(track -> isFirstLeg(track, event)))
        .hasSizeGreaterThan(45)
        .allSatisfy(track -> assertBornAs(particles.get(Score.particleOf(event, track)), track));
    Vertex vertex = tracks.vertex().orElseThrow();
    assertThat((double) vertex.x()).isCloseTo(COLLISION.x(), within(0.03));
    assertThat((double) vertex.y()).isCloseTo(COLLISION.y(), within(0.03));
    assertThat((double) vertex.z()).isCloseTo(COLLISION.z(), within(0.03));
  }

  private static boolean isFirstLeg(Track track, SimulatedEvent event) {
    int first = track.clusterIds().get(0);
    return track.clusterCount() > 100 && event.clustersOf(event.particleOf(first))[0] == first;
  }

  private static void assertBornAs(Particle particle, Track track) {
    Approach approach = track.approach();
    double phi = Math.atan2(particle.momentum().y(), particle.momentum().x());
    double left = COLLISION.y() * Math.cos(phi) - COLLISION.x() * Math.sin(phi);
    assertThat((double) approach.distance())
        .isCloseTo(left, within(0.02 + approach.distanceError()));
    assertThat((double) approach.z()).isCloseTo(COLLISION.z(), within(0.25 + approach.zError()));
    assertThat(Math.IEEEremainder(approach.phi() - phi, 2 * Math.PI))
        .isCloseTo(0, within(0.005 + approach.phiError()));
  }

  @Test
  void innerMaterialGivesBackMomentumAndWidensTheErrorsAsHighlandSays() {
    Clusters clusters = Events.single(Events.NOMINAL, Particle.pion(1, 1, 0.25, 0.05)).clusters();
    Detector thick = withLayers(List.of(new Layer(40, 0.1f, 5)));

    Approach bare =
        Pipeline.trackOnce(clusters, Events.settings(withLayers(List.of()), 0.5f))
            .get(0)
            .approach();
    Approach behind = Pipeline.trackOnce(clusters, Events.settings(thick, 0.5f)).get(0).approach();

    double angle = 0.0136 * Math.sqrt(0.1) * (1 + 0.038 * Math.log(0.1));
    assertThat((double) behind.distanceError())
        .isCloseTo(Math.hypot(bare.distanceError(), 40 * angle), withinPercentage(5));
    assertThat(behind.pt() - bare.pt()).isCloseTo(5 * 1.75e-3f, withinPercentage(5));
  }

  @Test
  void distancesAreMeasuredFromTheCalibratedBeam() {
    TrackingSettings settings =
        TrackingSettingsText.fromMap(Map.of("bz", 0.5, "calibration.beam", "0.3 -0.2"));
    Clusters clusters =
        new Simulation(settings, Effects.NONE, 1).transport(0, fromCollision(20, 2)).clusters();

    Tracks tracks = Pipeline.trackOnce(clusters, settings);

    assertThat(tracks.stream().filter(track -> track.clusterCount() > 120))
        .hasSizeGreaterThan(10)
        .allSatisfy(track -> assertThat(track.approach().distance()).isCloseTo(0, within(0.05f)));
    assertThat(tracks.vertex().orElseThrow().x()).isCloseTo(0.3f, within(0.02f));
  }

  @Test
  void oneTrackMakesNoVertex() {
    Clusters clusters = Events.single(Events.NOMINAL, Particle.pion(1, 1, 0.25, 0.5)).clusters();

    assertThat(Pipeline.trackOnce(clusters, Events.NOMINAL).vertex()).isEmpty();
  }

  private static List<Particle> fromCollision(int count, double leastPt) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              double pt = leastPt + 0.03 * i;
              Vector3 momentum = Vector3.cylindrical(pt, i, pt * (i % 7 - 3.5) / 5);
              return new Particle(Particle.PION_MASS, 1 - i % 2 * 2, COLLISION, momentum);
            })
        .toList();
  }

  private static Detector withLayers(List<Layer> layers) {
    Detector d = Events.ALICE;
    return new Detector(
        d.name(),
        d.sectorsPerSide(),
        d.firstSectorDegrees(),
        d.driftLength(),
        d.rows(),
        d.gas(),
        d.fieldMap(),
        d.maxField(),
        layers);
  }
}
