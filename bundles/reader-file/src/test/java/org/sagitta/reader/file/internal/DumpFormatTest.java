package org.sagitta.reader.file.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.reader.file.internal.Fixtures.bytes;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.dump;
import static org.sagitta.reader.file.internal.Fixtures.read;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.reason;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;

class DumpFormatTest {
  static final List<Cluster> THREE =
      List.of(
          new Cluster(7, 0, 1, 86, -2, 3, 40),
          new Cluster(5, 2, 158, 245, 2, Float.NaN, 41),
          new Cluster(6, 35, 200, 90, 0, -3, 42));
  static final int CAV1 = ByteBuffer.wrap("1vAC".getBytes(US_ASCII)).getInt();
  private static final int THREE_BYTES = 4 * 36 + 3 * 24;

  private static Readout withRow(int row) throws Exception {
    return read(".dump", dump(List.of(new Cluster(0, 0, row, 1, 2, 3, 4))));
  }

  @Property(seed = "1", tries = 20)
  void eventsOfAnySizeComeBackAsWritten(@ForAll @IntRange(max = 15_000) int size) throws Exception {
    Random random = new Random(size);
    List<Cluster> written =
        IntStream.range(0, size)
            .mapToObj(
                i -> new Cluster(random.nextInt(), 3 * i / size * 17, i % 159, i, -i, 0.5f * i, 9))
            .toList();

    assertThat(clusters(read(".dump", dump(written)))).isEqualTo(written);
  }

  @Test
  void valuesThatOnlyTheTrackerCanJudgePassAndCanBePlaced() throws Exception {
    Readout.Complete event = (Readout.Complete) read(".dump", dump(THREE));

    assertThat(clusters(event)).isEqualTo(THREE);
    assertThat(event.clusters().frame()).isEqualTo(Frame.LOCAL);
    assertThat(IntStream.range(0, 3).mapToObj(event.place()))
        .containsExactly("byte offset 4", "byte offset 36", "byte offset 192");
  }

  @Test
  void flagsAreNoPartOfTheRowAndNoRowWraps() throws Exception {
    assertThat(clusters(withRow(13 << 16 | 5)).get(0).row()).isEqualTo(5);
    for (int row : new int[] {-1, 40_000, 1 << 20 | 5}) {
      assertThat(reason(withRow(row))).isEqualTo("byte offset 4: row " + row + " is out of range");
    }
  }

  @Test
  void everyTruncationIsFound() throws Exception {
    for (int length = 0; length < THREE_BYTES; length++) {
      assertThat(reason(read(".dump", Arrays.copyOf(dump(THREE), length))))
          .startsWith("byte offset")
          .contains("truncated");
    }
  }

  @Test
  void trailingBytesAreRefused() throws Exception {
    assertThat(reason(read(".dump", Arrays.copyOf(dump(THREE), THREE_BYTES + 24))))
        .startsWith("byte offset 216: 24 bytes follow the last sector");
  }

  @Property(seed = "2")
  void aCountThatLiesIsFound(@ForAll int count) throws Exception {
    ByteBuffer dump = ByteBuffer.wrap(dump(THREE)).order(ByteOrder.LITTLE_ENDIAN);
    dump.putInt(0, count == 1 ? 0 : count);

    assertThat(reason(read(".dump", dump.array()))).startsWith("byte offset");
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 44, 48})
  void everySizeOfRecordIsFoundWithAndWithoutTruth(int recordBytes, @TempDir Path folder)
      throws Exception {
    Files.write(folder.resolve("event.0.dump"), dump(THREE, recordBytes));
    Files.write(
        folder.resolve("event.1.dump"), join(dump(THREE, recordBytes), labels(), particles(40)));

    List<Readout> events = readAll(reader(folder), 0);

    assertThat(events).map(Fixtures::clusters).containsExactly(THREE, THREE);
    assertThat(((Readout.Complete) events.get(0)).truth().load()).isEmpty();
    assertTruth(events.get(1));
  }

  @Test
  void aDumpThatFitsTwoSizesNamesTheSettingThatDecides() throws Exception {
    // With records of 24 bytes, the 5 is a count, and makes up for the 6 times 20 bytes.
    ByteBuffer both = bytes(4 * 36 + 6 * 44).putInt(0, 6).putInt(4 + 6 * 24 + 34 * 4 - 4 * 5, 5);

    assertThat(reason(read(".dump", both.array())))
        .endsWith("records of 24 or 44 bytes; set recordBytes (--record-bytes)");
    assertThat(clusters(read(".dump", both.array(), Map.of("recordBytes", 44)))).hasSize(6);
    assertThat(clusters(read(".dump", both.array(), Map.of("recordBytes", 24)))).hasSize(11);
  }

  @ParameterizedTest
  @CsvSource({"1, 159, 40, alice-run2", "2, 152, 44, alice-run3"})
  void aDumpOfO2GivesItsCartesianClustersAndTruth(
      int geometry, int rows, int particleBytes, String detector, @TempDir Path folder)
      throws Exception {
    byte[] raw = join(ints(9), dump(THREE));
    byte[] nativeClusters = join(ints(10, 2), new byte[2 * 12 + 36 * rows * 4]);
    byte[] truth = join(ints(3, 3), labels(), ints(4), particles(particleBytes));
    byte[] o2 = join(ints(CAV1, geometry, 0), dump(THREE), raw, nativeClusters, truth, ints(5, 0));
    Files.write(folder.resolve("event.0.dump"), o2);

    Readout event = readAll(reader(Map.of("detector", detector), folder), 0).get(0);

    assertThat(clusters(event)).isEqualTo(THREE);
    assertTruth(event);
    assertThat(clusters(read(".dump", ints(CAV1, geometry)))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "2, 10, ClusterNative",
    "1, 9, raw clusters",
    "2, 13, digits",
    "2, 14, zero-suppressed",
    "2, 19, continuous time frame",
    "2, 0, --detector alice-run3",
    "7, 0, geometry 1 or 2"
  })
  void whatElseO2DumpsIsRefusedByName(int geometry, int section, String name) throws Exception {
    byte[] o2 = join(ints(CAV1, geometry, section), dump(List.of()));

    assertThat(reason(read(".dump", o2, Fixtures.ALICE))).startsWith("byte offset").contains(name);
  }

  /** Three labels for each of three clusters, as a particle and its weight. */
  static byte[] labels() {
    ByteBuffer labels = bytes(3 * 24);
    labels.putInt(0).putFloat(1).putInt(1).putFloat(5).putInt(-1).putFloat(9);
    labels.putInt(1).putFloat(1).putInt(1).putFloat(1).putInt(-2).putFloat(0);
    labels.putInt(-1).putFloat(1).putInt(-1).putFloat(1).putInt(-1).putFloat(1);
    return labels.array();
  }

  /** A count, a secondary of no known species with the charge 1, and a kaon with -3 thirds. */
  static byte[] particles(int size) {
    ByteBuffer particles = bytes(4 + 2 * size).putInt(0, 2).putInt(4, 1).putInt(4 + 8, -100);
    particles.position(4 + size).putInt(-3).putInt(1).putInt(3);
    return particles.position(4 + size + 24).putFloat(3).putFloat(4).putFloat(5).array();
  }

  private static void assertTruth(Readout event) throws IOException {
    Truth truth = ((Readout.Complete) event).truth().load().orElseThrow();

    assertThat(IntStream.of(7, 5, 6).map(id -> truth.label(id, 0))).containsExactly(1, 1, -1);
    assertThat(IntStream.of(7, 5, 6).map(id -> truth.label(id, 1))).containsExactly(0, -1, -1);
    assertThat(truth.particles())
        .containsExactly(
            new Truth.Particle(false, 1, Float.NaN, 0, 1, 86, 0, 0, List.of()),
            new Truth.Particle(true, -1, 0.493677f, 0.8813736f, 2, 86, 5, 1, List.of()));
  }

  static byte[] ints(int... values) {
    ByteBuffer bytes = bytes(4 * values.length);
    bytes.asIntBuffer().put(values);
    return bytes.array();
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Stream.of(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  @Test
  void tooManyClustersAreRefusedBeforeAnyIsRead(@TempDir Path folder) throws Exception {
    Path path = folder.resolve("event.0.dump");
    try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
      sparse.writeInt(Integer.reverseBytes(Clusters.MAX_SIZE + 1));
      sparse.setLength(4 * 36 + 24 * (Clusters.MAX_SIZE + 1L));
    }

    assertThat(reason(reader(path).open(0).next().orElseThrow())).contains("more than 67108864");
  }
}
