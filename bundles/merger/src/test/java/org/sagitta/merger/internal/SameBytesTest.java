package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Clusters;
import org.sagitta.api.Tracks;
import org.sagitta.api.tracking.Assignment;
import org.sagitta.api.tracking.SectorRange;
import org.sagitta.api.tracking.SectorTracks;
import org.sagitta.api.tracking.Trace;
import org.sagitta.kernels.sector.SectorFinder;

class SameBytesTest {
  private static final Clusters SMALL = Events.collision(Events.NOMINAL, 60).clusters();
  private static final List<String> EXPECTED = alone(Reference.EVENT);

  @BeforeAll
  static void theReferenceHasTracks() {
    assertThat(EXPECTED.size()).isGreaterThan(600);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void anyNumberOfThreadsGivesTheSameBytesInUsedMemory(int threads) {
    try (var pipeline = new Pipeline(threads, false)) {
      pipeline.track(SMALL, Events.settings(Events.ALICE, -0.2f));
      assertSame(pipeline.track(Reference.EVENT, Events.NOMINAL), EXPECTED);
      assertSame(pipeline.track(SMALL, Events.NOMINAL), alone(SMALL));
    }
  }

  @Test
  void eventsThatAreTrackedAtOnceDoNotDisturbEachOther() throws Exception {
    try (var pipeline = new Pipeline(3, false)) {
      List<FutureTask<Tracks>> callers =
          Stream.generate(
                  () -> new FutureTask<>(() -> pipeline.track(Reference.EVENT, Events.NOMINAL)))
              .limit(3)
              .toList();
      callers.forEach(caller -> new Thread(caller).start());
      for (FutureTask<Tracks> caller : callers) {
        assertSame(caller.get(), EXPECTED);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 11_000, Clusters.MAX_SIZE})
  void anUnrulyDeviceGivesTheSameBytesForAnySizeOfPart(int hitsPerPart) throws Exception {
    var device = new UnrulyDevice(hitsPerPart);
    var finder = new SectorFinder(device, device);

    for (Clusters event : List.of(SMALL, Reference.EVENT)) {
      try (SectorTracks segments =
          finder.track(
              new Assignment(List.of(event), Events.NOMINAL, SectorRange.ALL, Trace.NONE))) {
        assertSame(new Merger().merge(segments).get(0), event == SMALL ? alone(SMALL) : EXPECTED);
      }
    }
  }

  @Test
  void aBatchGivesEachEventWhatItGetsAlone() {
    Clusters empty = Cluster.pack(List.of());
    List<Clusters> batch =
        List.of(empty, SMALL, SMALL, Reference.EVENT, empty, withHotPad(SMALL), SMALL);

    try (var pipeline = new Pipeline(2, false)) {
      List<Tracks> tracks = pipeline.track(batch, Events.NOMINAL);

      assertThat(tracks.size()).isEqualTo(batch.size());
      for (int event = 0; event < batch.size(); event++) {
        assertSame(tracks.get(event), alone(batch.get(event)));
      }
    }
  }

  @Test
  void shuffledInputRowsGiveTheSameBytes() {
    Reference.assertSame(alone(shuffled(Reference.EVENT)), EXPECTED);
  }

  @Test
  void clustersAtOnePointAreToldApartByTheirIdsAndNotByTheirOrder() {
    Clusters hot = withHotPad(SMALL);

    Reference.assertSame(alone(shuffled(hot)), alone(hot));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void clustersThatAreRepeatedOrRoundedTieTheSameWayInAnyOrder(int everyNth) {
    List<Cluster> clusters = Cluster.listOf(SMALL);
    clusters.replaceAll(c -> c.at(c.x(), Math.round(8 * c.y()) / 8f, Math.round(8 * c.z()) / 8f));
    for (int i = 0; i < SMALL.size(); i += everyNth) {
      Cluster c = clusters.get(i);
      clusters.add(new Cluster(clusters.size(), c.sector(), c.row(), c.x(), c.y(), c.z()));
    }
    Clusters tied = Cluster.pack(clusters);

    assertThat(alone(tied).size()).isGreaterThan(30);
    Reference.assertSame(alone(shuffled(tied)), alone(tied));
  }

  /** Repeats a cluster that lies on a track so often that searches are capped. */
  private static Clusters withHotPad(Clusters event) {
    List<Cluster> clusters = Cluster.listOf(event);
    Cluster c = clusters.get(Pipeline.trackOnce(event, Events.NOMINAL).get(0).clusterIds().get(10));
    for (int i = 0; i < 5000; i++) {
      clusters.add(new Cluster(clusters.size(), c.sector(), c.row(), c.x(), c.y(), c.z()));
    }
    return Cluster.pack(clusters);
  }

  private static Clusters shuffled(Clusters event) {
    List<Cluster> clusters = Cluster.listOf(event);
    Collections.shuffle(clusters, new Random(1));
    return Cluster.pack(clusters);
  }

  private static List<String> alone(Clusters event) {
    return Reference.lines(Pipeline.trackOnce(event, Events.NOMINAL));
  }

  private static void assertSame(Tracks tracks, List<String> expected) {
    Reference.assertSame(Reference.lines(tracks), expected);
  }
}
