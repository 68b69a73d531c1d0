package org.sagitta.reader.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.reader.file.internal.DumpFormatTest.ints;
import static org.sagitta.reader.file.internal.Fixtures.ALICE;
import static org.sagitta.reader.file.internal.Fixtures.bytes;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.filled;
import static org.sagitta.reader.file.internal.Fixtures.read;
import static org.sagitta.reader.file.internal.Fixtures.reason;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;

/** The blocks here are put together by hand, field by field. */
class HltBlocksTest {
  private static final int ID = 21 << 25 | 2 << 22;

  private static ByteBuffer point(ByteBuffer to, int id, int row, float z) {
    to.putFloat(136).putFloat(-2).putFloat(z).putInt(id).putInt(0xABCDEF00 | row);
    return to.putFloat(0.1f).putFloat(0.2f).putInt(77).putInt(30).putInt(1).putInt(-1);
  }

  @ParameterizedTest
  @ValueSource(strings = {".hlt", ".CLUSTERS"})
  void spacePointsGiveTheirSectorByTheirIdAndAreDroppedBeyondFiveMetres(String ending)
      throws Exception {
    ByteBuffer blocks = bytes(200);
    point(point(blocks.putInt(2), ID, 64, 501), ID + 1, 64, -3);
    point(blocks.putInt(0).putInt(1), 35 << 25 | 5 << 22, 158, -4);

    Readout event = read(ending, filled(blocks));

    assertThat(clusters(event))
        .containsExactly(
            new Cluster(ID + 1, 21, 64, 136, -2, -3, 77),
            new Cluster(35 << 25 | 5 << 22, 35, 158, 136, -2, -4, 77));
    assertThat(IntStream.of(0, 1).mapToObj(((Readout.Complete) event).place()))
        .containsExactly("byte offset 48", "byte offset 100");
  }

  @Test
  void packedClustersAreMicrometresFromTheirRowAndNumberedInTheirPartition() throws Exception {
    ByteBuffer rows = bytes(24);
    int x = 32768 - 1800;
    for (int rowInPartition : new int[] {1, 3}) {
      rows.putShort((short) (21 << 10 | 2 << 6 | rowInPartition)).putShort((short) 1);
      rows.putInt((x & 0xFF) << 24 | (1 << 23) + 25_000);
      rows.putInt((x >> 8) << 24 | (1 << 23) - 1_000_000);
    }

    List<Cluster> clusters = clusters(read(".cainpack", rows.array(), ALICE));

    assertThat(clusters)
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) < 2e-5, Float.class)
        .isEqualTo(
            List.of(
                new Cluster(ID, 21, 64, 136, 2.5f, -100, 0),
                new Cluster(ID + 1, 21, 66, 138, 2.5f, -100, 0)));
    assertThat(reason(read(".cainpack", rows.array(), Map.of("detector", "alice-run3"))))
        .contains("alice-run2", "--detector");
  }

  @ParameterizedTest
  @CsvSource({".hlt, more than 4096 blocks", ".cainpack, more than 131072 rows"})
  void aFileOfZerosIsRefused(String ending, String cause) throws Exception {
    assertThat(reason(read(ending, new byte[600_000], ALICE))).endsWith(cause);
    assertThat(reason(read(ending, new byte[0], ALICE))).contains("truncated");
  }

  @Test
  void aPackedRowThatDoesNotExistIsRefused() throws Exception {
    assertThat(reason(read(".cainpack", ints(0, 30), ALICE)))
        .startsWith("byte offset 4: there is no row 30 in partition 0 of sector 0");
  }
}
