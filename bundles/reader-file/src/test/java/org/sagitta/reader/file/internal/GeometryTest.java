package org.sagitta.reader.file.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sagitta.reader.file.internal.Fixtures.ALICE;
import static org.sagitta.reader.file.internal.Fixtures.RUN_2;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.dump;
import static org.sagitta.reader.file.internal.Fixtures.onRows;
import static org.sagitta.reader.file.internal.Fixtures.read;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.reason;
import static org.sagitta.reader.file.internal.Fixtures.view;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.Fixtures.Cluster;
import org.sagitta.support.Detectors;
import org.sagitta.support.input.SectorFrames;

class GeometryTest {
  private static final Path REAL = Path.of("../../../shared/data");

  private static Clusters global(Detector detector, List<Cluster> local) {
    return new SectorFrames(detector).turn(view(local), Frame.GLOBAL);
  }

  private static Readout asTable(
      String header, List<Cluster> clusters, float scale, Map<String, ?> settings)
      throws Exception {
    StringBuilder text = new StringBuilder(header).append('\n');
    for (Cluster c : clusters) {
      text.append(scale * c.x() + "," + scale * c.y() + "," + scale * c.z());
      text.append(header.contains("sector") ? "," + c.sector() : "");
      text.append(header.contains("row") ? "," + c.row() : "").append('\n');
    }
    return read(".csv", text.toString().getBytes(UTF_8), settings);
  }

  private static double shareOnSameRow(List<Cluster> found, List<Cluster> known) {
    return IntStream.range(0, known.size())
        .map(i -> found.get(i).row() == known.get(i).row() ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"alice-run2, 'x,y,z'", "alice-run3, 'x,y,z,sector'", "alice-run2, 'x,y,z,row'"})
  void sectorsAndRowsAreFoundInTiltedChambersAndInAnyOrder(String name, String header)
      throws Exception {
    Detector detector = Detectors.load(name);
    List<Cluster> tilted = new ArrayList<>();
    for (Cluster c : onRows(detector, 12_000)) {
      float offset = (c.sector() % 5 - 2) * (0.12f + 0.002f * c.y() + 0.0005f * Math.abs(c.z()));
      tilted.add(new Cluster(0, c.sector(), c.row(), c.x() + offset, c.y(), c.z(), 0));
    }
    List<Cluster> known = new ArrayList<>(clusters(global(detector, tilted)));
    Collections.shuffle(known, new Random(1));

    List<Cluster> found = clusters(asTable(header, known, 1, Map.of("detector", name)));
    assertThat(found).map(Cluster::sector).isEqualTo(known.stream().map(Cluster::sector).toList());
    assertThat(shareOnSameRow(found, known)).isGreaterThan(0.995);

    Collections.reverse(known);
    List<Cluster> back =
        new ArrayList<>(clusters(asTable(header, known, 1, Map.of("detector", name))));
    Collections.reverse(back);
    assertThat(shareOnSameRow(back, found)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pp/event.0", "pp/event.47", "pbpb/event.0", "field-off/event.1"})
  void mostRealClustersGetTheirOwnRow(String event) throws Exception {
    assumeTrue(Files.isDirectory(REAL), "the ALICE events of ../shared/data are absent");
    List<Cluster> known = clusters(readAll(reader(REAL.resolve(event + ".csv.gz")), 0).get(0));

    assertThat(shareOnSameRow(clusters(asTable("x,y,z", known, 1, ALICE)), known))
        .isGreaterThan(0.94);
  }

  @Test
  void positionsCalledXAndYAreLocalOnlyIfTheyFitNoOtherWay() throws Exception {
    List<Cluster> local = onRows(RUN_2, 300);

    for (String header : List.of("x,y,z,sector,row", "x,y,z,sector")) {
      assertThat(Stream.of(view(local), global(RUN_2, local)))
          .allSatisfy(
              given -> {
                Readout event = asTable(header, clusters(given), 1, ALICE);
                assertThat(shareOnSameRow(clusters(event), local)).isEqualTo(1);
                assertThat(((Readout.Complete) event).clusters().frame()).isEqualTo(given.frame());
              });
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alice-run2 | x,y,z,sector,row | 10   | --unit mm
          alice-run2 | x,y,z            | 10   | --unit mm
          alice-run2 | x,y,z            | 0.1  | --unit cm
          alice-run2 | x,y,z            | 0.01 | x [m]
          alice-run2 | x,y,z,sector,row | 1.3  | check the settings unit and detector
          alice-run3 | x,y,z,sector,row | 1    | --detector alice-run3
          alice-run3 | x,y,z            | 1    | between its rows; set detector
          """)
  void clustersThatDoNotFitAreRefusedWithTheCure(
      String madeIn, String header, float scale, String cure) throws Exception {
    Detector detector = Detectors.load(madeIn);
    List<Cluster> clusters = clusters(global(detector, onRows(detector, 10_000)));

    assertThat(reason(asTable(header, clusters, scale, ALICE)))
        .contains("the clusters do not fit the detector alice-run2", cure);
  }

  @Test
  void soIsADumpOfAnotherDetector() throws Exception {
    byte[] dump = dump(onRows(RUN_2, 1000));

    assertThat(reason(read(".dump", dump, Map.of("detector", "alice-run3"))))
        .startsWith("byte offset ")
        .endsWith("(--detector alice-run2)");
  }

  @Test
  void aHotPadAndANumberThatIsNoneAreLeftToTheTracker() throws Exception {
    String table = "x,y,z\nNaN,1,2\n" + "84,15,20\n".repeat(100_000);

    List<Cluster> clusters = clusters(read(".csv", table.getBytes(UTF_8), ALICE));

    assertThat(clusters.get(0).x()).isNaN();
    assertThat(clusters.get(100_000)).isEqualTo(new Cluster(100_000, 0, 0, 84, 15, 20, 0));
  }
}
