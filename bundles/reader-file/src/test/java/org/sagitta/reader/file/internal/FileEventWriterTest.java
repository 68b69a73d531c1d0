package org.sagitta.reader.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sagitta.reader.file.internal.DumpFormatTest.ints;
import static org.sagitta.reader.file.internal.Fixtures.ALICE;
import static org.sagitta.reader.file.internal.Fixtures.RUN_2;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.onRows;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.view;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Event;
import org.sagitta.api.EventId;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.Fixtures.Cluster;
import org.sagitta.support.Detectors;
import org.sagitta.support.input.EventSettings;

class FileEventWriterTest {
  private static final List<Cluster> CLUSTERS = onRows(RUN_2, 400);
  private static final OptionalDouble NO_FIELD = OptionalDouble.empty();

  private final EventWriter writer = new FileEventWriter();

  @TempDir Path folder;

  private static Event event(long number, List<Cluster> clusters) {
    return new Event(EventId.of(0, number), view(clusters));
  }

  /** Cluster i comes from the particles i % 2 and, for the first, 1. */
  private static Optional<Truth> truth(List<Cluster> clusters) {
    Truth.State state = new Truth.State(clusters.get(2).id(), 3, 4, 5, 6, 0.7f, 8, -9, true);
    List<Truth.Particle> particles =
        List.of(
            new Truth.Particle(true, -1, 0.14f, 0.5f, 200, 85, 1.5f, 0.25f, List.of(state)),
            new Truth.Particle(false, 1, Float.NaN, -1, 201, 90, 0.1f, -2, List.of()));
    int[] labels =
        IntStream.range(0, clusters.size())
            .flatMap(i -> IntStream.of(i % 2, i == 0 ? 1 : -1, -1))
            .toArray();
    int[] ids = clusters.stream().mapToInt(Cluster::id).toArray();
    return Optional.of(new Truth(particles, ids, labels));
  }

  private static void assertTruthOf(Readout event) throws IOException {
    List<Cluster> clusters = clusters(event);
    Truth truth = ((Readout.Complete) event).truth().load().orElseThrow();

    assertThat(truth.particles()).isEqualTo(truth(clusters).orElseThrow().particles());
    assertThat(clusters.stream().map(cluster -> truth.label(cluster.id(), 0)))
        .isEqualTo(IntStream.range(0, clusters.size()).mapToObj(i -> i % 2).toList());
    assertThat(truth.label(clusters.get(0).id(), 1)).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = "PARQUET", mode = EnumSource.Mode.EXCLUDE)
  void eventsAndTheirTruthReadBackFromEachFormat(Format format) throws Exception {
    try (EventWriter.Output output = writer.toFolder(folder, format.label(), RUN_2, NO_FIELD)) {
      output.write(event(0, List.of()), Optional.empty());
      output.write(event(5, CLUSTERS), truth(CLUSTERS));
    }
    List<Readout> events = readAll(reader(ALICE, folder), 0);

    assertThat(events).map(event -> event.id().number()).containsExactly(0L, 5L);
    assertThat(clusters(events.get(0))).isEmpty();
    assertThat(((Readout.Complete) events.get(0)).truth().load()).isEmpty();
    boolean packed = format == Format.CAINPACK;
    assertThat(clusters(events.get(1)))
        .usingRecursiveComparison()
        .ignoringFields(packed || format == Format.HLT ? "id" : "", packed ? "charge" : "")
        .withEqualsForType((a, b) -> Math.abs(a - b) <= (packed ? 7e-5 : 0), Float.class)
        .isEqualTo(CLUSTERS);
    assertTruthOf(events.get(1));
  }

  @Test
  void labelsStandAtTheirClustersIdAndAreReplacedWithTheirEvent() throws Exception {
    List<Cluster> reversed =
        IntStream.of(2, 1, 0).mapToObj(id -> new Cluster(id, id, 0, 85, 0, 1, 0)).toList();
    writer.toFolder(folder, "dump", RUN_2, NO_FIELD).write(event(0, reversed), truth(reversed));

    assertThat(folder.resolve("truth/event.0.labels")).hasBinaryContent(ints(0, -1, 1, -1, 0, 1));
    assertThat(folder.resolve("truth/event.0.particles.csv"))
        .content()
        .startsWith("particle,primary,charge,mass,eta,clusters,firstX,pt,tgl\n0,1,-1,0.14,0.5,200");
    writer.toFolder(folder, "dump", RUN_2, NO_FIELD).write(event(0, reversed), Optional.empty());
    assertThat(folder.resolve("truth")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"labels", "ids", "states", "particles.csv"})
  void truncatedTruthIsNamedAndCostsNoClusters(String ending) throws Exception {
    writer.toFolder(folder, "dump", RUN_2, NO_FIELD).write(event(0, CLUSTERS), truth(CLUSTERS));
    Path file = folder.resolve("truth/event.0." + ending);
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 16));

    Readout.Complete event = (Readout.Complete) readAll(reader(folder), 0).get(0);

    assertThatThrownBy(event.truth()::load)
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining("truncated");
  }

  @Test
  void oneTableTakesManyEventsAndAppearsOnlyWhenFinished() throws Exception {
    Path table = folder.resolve("all.csv.gz");
    try (EventWriter.Output output = writer.toFile(table, RUN_2)) {
      output.write(event(1, CLUSTERS), Optional.empty());
    }
    assertThat(folder).isEmptyDirectory();

    try (EventWriter.Output output = writer.toFile(table, RUN_2)) {
      output.write(event(8, List.of()), Optional.empty());
      output.write(event(2, CLUSTERS), truth(CLUSTERS));
      assertThatThrownBy(() -> output.write(event(2, CLUSTERS), Optional.empty()))
          .hasMessageEndingWith("already has an event 2");
      output.finish();
    }
    List<Readout> events = readAll(reader(table), 0);

    assertThat(events).map(Fixtures::clusters).containsExactly(List.of(), CLUSTERS);
    assertTruthOf(events.get(1));
  }

  @Test
  void whatAFormatCannotHoldIsRefusedAndLeavesNoFile() throws Exception {
    Detector run3 = Detectors.load("alice-run3");
    EventWriter.Output packed = writer.toFile(folder.resolve("a.cainpack"), RUN_2);

    assertThatThrownBy(() -> writer.toFolder(folder, "hlt", run3, NO_FIELD))
        .hasMessageContaining("cannot hold the 36 sectors and 152 rows");
    assertThatThrownBy(() -> writer.toFolder(folder, "parquet", RUN_2, NO_FIELD))
        .hasMessageContaining("needs the bundle sagitta-reader-parquet");
    for (Cluster bad :
        List.of(new Cluster(0, 0, 0, 99, 0, 0, 0), new Cluster(0, 36, 0, 85, 0, 0, 0))) {
      assertThatThrownBy(() -> packed.write(event(0, List.of(bad)), Optional.empty()))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageStartingWith("cluster 0: ");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void moreClustersInARowThanAPackedCountHoldsAllComeBack() throws Exception {
    List<Cluster> hot = Collections.nCopies(100_000, new Cluster(0, 3, 0, 85.195f, 1, 2, 0));
    writer.toFile(folder.resolve("a.cainpack"), RUN_2).write(event(0, hot), Optional.empty());

    assertThat(clusters(readAll(reader(ALICE, folder.resolve("a.cainpack")), 0).get(0)))
        .hasSize(100_000)
        .last()
        .isEqualTo(new Cluster((3 << 25) + 99_999, 3, 0, 85.195f, 1, 2, 0));
  }

  @Test
  void aFolderKeepsItsField() throws Exception {
    writer.toFolder(folder, "csv", RUN_2, OptionalDouble.of(-0.3f));

    assertThat(EventSettings.of(folder).orElseThrow().bz()).isEqualTo(-0.3f);
    assertThatThrownBy(() -> writer.toFolder(folder, "csv", RUN_2, OptionalDouble.of(0.3)))
        .hasMessageContaining("0.3 contradicts");
  }
}
