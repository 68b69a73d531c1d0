package org.sagitta.sink.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sagitta.sink.file.internal.Fixtures.SETTINGS;
import static org.sagitta.sink.file.internal.Fixtures.admission;
import static org.sagitta.sink.file.internal.Fixtures.names;
import static org.sagitta.sink.file.internal.Fixtures.run;
import static org.sagitta.sink.file.internal.Fixtures.sink;
import static org.sagitta.sink.file.internal.Fixtures.tracked;
import static org.sagitta.sink.file.internal.Fixtures.withPositions;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.tracking.Segment;

class HltBlocksTest {
  @TempDir Path folder;

  @Test
  void hlttrackHasABlockForEachEventAndEachFieldAtItsOffset() throws Exception {
    FileSink sink = sink(folder.resolve("t.hlttrack"));
    assertThat(sink.selection().has(Selection.Content.POSITIONS)).isTrue();
    run(sink, withPositions(0), new Outcome.Failed(admission(1, SETTINGS), "bad"));

    ByteBuffer expected = littleEndian(new byte[4 + 112 + 3 * 4 + 4]).putInt(1);
    IntStream.range(0, 7).forEach(parameter -> expected.putFloat(parameter / 4f));
    IntStream.range(9, 24).forEach(covariance -> expected.putFloat(covariance / 4f));
    expected.putFloat(-3).putFloat(100).putFloat(30);
    expected.putInt(0).putInt(0).putInt(3).putInt(7).putInt(-8).putInt(9).putInt(0);
    assertThat(folder.resolve("t.hlttrack")).hasBinaryContent(expected.array());
    assertThat(names(folder))
        .containsExactly("t.hlttrack", "t.hlttrack.events.csv", "t.hlttrack.settings.cfg");
  }

  @Test
  void catracklHasABlockForEachSectorAndEachFieldAtItsOffset() throws Exception {
    List<Segment.Hit> line =
        List.of(
            new Segment.Hit(5, 63, 136, 2, 10),
            new Segment.Hit(6, 64, 140, 2, 12),
            new Segment.Hit(7, 128, 200, 2, 42));
    Segment segment = new Segment(1, line);
    Tracks tracks = ((Outcome.Tracked) tracked(0)).tracks();
    Path path = folder.resolve("t.bin");
    run(
        new FileSink(Map.of("path", path, "format", "CATRACKL")),
        new Outcome.Tracked(admission(0, SETTINGS), tracks, List.of(segment, segment)));

    ByteBuffer expected = littleEndian(new byte[36 * 24 + 2 * (32 + 3 * 20)]);
    expected.putLong(0).putLong(0).putLong(24);
    expected.putInt(2).putInt(2).putInt(6).putInt(0).putLong(24 + 2 * 92);
    for (int id = 0; id < 2; id++) {
      expected.putFloat(136).putFloat(2).putFloat(10).putFloat(0).putFloat(0.5f).putFloat(-0f);
      expected.putInt(3).putInt(id);
      expected.putInt(5).putInt(0).putFloat(136).putFloat(2).putFloat(10);
      expected.putInt(6).putInt(2).putFloat(140).putFloat(2).putFloat(12);
      expected.putInt(7).putInt(1).putFloat(200).putFloat(2).putFloat(42);
    }
    while (expected.hasRemaining()) {
      expected.putLong(0).putLong(0).putLong(24);
    }
    assertThat(path).hasBinaryContent(expected.array());
  }

  @ParameterizedTest
  @ValueSource(floats = {8, -8, 0.1f})
  void theFitOfASectorTrackFindsItsHelixForBothChargesAndPolarities(float qPt) {
    for (float bz : new float[] {0.5f, -0.5f}) {
      double curvature = -qPt * bz * 0.00299792458;
      List<Segment.Hit> hits = new ArrayList<>();
      for (int row = 0; row < 50; row++) {
        double phi = Math.asin(0.2 + curvature * row);
        double y = 3 + (Math.cos(Math.asin(0.2)) - Math.cos(phi)) / curvature;
        double z = 20 - 0.7 * (phi - Math.asin(0.2)) / curvature;
        hits.add(new Segment.Hit(row, row, 85 + row, (float) y, (float) z));
      }

      HelixFit fit = HelixFit.of(hits);

      assertThat(new float[] {fit.x(), fit.y(), fit.z(), fit.sinPhi(), fit.tgl(), fit.qPt(bz)})
          .containsExactly(new float[] {85, 3, 20, 0.2f, -0.7f, qPt}, within(1e-3f));
    }
  }

  @Test
  void aFormatThatIsUnknownOrContradictsTheNameIsRefused() {
    Path csv = folder.resolve("t.csv");
    assertThatThrownBy(() -> new FileSink(Map.of("path", csv, "format", "root")))
        .hasMessageContaining("format: root is none of");
    assertThatThrownBy(() -> new FileSink(Map.of("path", csv, "format", "hlttrack")))
        .hasMessageContaining("contradicts");
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
