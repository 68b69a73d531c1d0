package org.sagitta.sink.file.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.sink.file.internal.Fixtures.SETTINGS;
import static org.sagitta.sink.file.internal.Fixtures.admission;
import static org.sagitta.sink.file.internal.Fixtures.column;
import static org.sagitta.sink.file.internal.Fixtures.run;
import static org.sagitta.sink.file.internal.Fixtures.sink;
import static org.sagitta.sink.file.internal.Fixtures.tracked;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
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
import org.sagitta.api.EventId;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;

class TablesTest {
  @TempDir Path folder;

  @Test
  void theTrackTableHasItsPublicColumns() throws Exception {
    run(sink(folder.resolve("t.csv")), tracked(12));

    assertThat(Files.readAllLines(folder.resolve("t.csv")))
        .containsExactly(
            "event,track,alpha,x,y,z,sinPhi,tgl,qPt,pt,eta,phi,chi2,ndf,covYY,covZY,covZZ,"
                + "covSinPhiY,covSinPhiZ,covSinPhiSinPhi,covTglY,covTglZ,covTglSinPhi,covTglTgl,"
                + "covQPtY,covQPtZ,covQPtSinPhi,covQPtTgl,covQPtQPt,clusterIds,clusters,ptMeasured,"
                + "dEdx,dcaXY,dcaZ,dcaPhi,dcaTgl,dcaQPt,dcaPt,dcaXYError,dcaZError,dcaPhiError,"
                + "dcaTglError,dcaQPtError",
            "12,0,0.0,0.25,0.5,0.75,1.0,1.25,1.5,0.6666667,1.047593,1.5707964,1.75,2,2.25,2.5,2.75,"
                + "3.0,3.25,3.5,3.75,4.0,4.25,4.5,4.75,5.0,5.25,5.5,5.75,7 -8 9,3,1,"
                + "6.0,6.25,6.5,0.80357796,7.25,7.5,0.13333334,7.75,8.0,8.25,8.5,8.75");
  }

  @Property(seed = "1", tries = 20)
  void anyTracksReadBackBitForBit(
      @ForAll @IntRange(max = 300) int count, @ForAll @IntRange(min = 1, max = 200) int length)
      throws Exception {
    Random random = new Random(count);
    float[] values = new float[count * Tracks.VALUES_PER_TRACK];
    IntStream.range(0, values.length)
        .forEach(i -> values[i] = Float.intBitsToFloat(random.nextInt()));
    int[] offsets = IntStream.rangeClosed(0, count).map(track -> track * length).toArray();
    int[] ids = random.ints((long) count * length).toArray();
    Tracks tracks = new Tracks(values, offsets, ids, new Tracks.Diagnostics(false, 0, 0));
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    new CsvTable(text, TrackTable.of(true))
        .write(new Outcome.Tracked(admission(Long.MIN_VALUE, SETTINGS), tracks));
    List<String> rows = text.toString(US_ASCII).lines().skip(1).toList();

    assertThat(rows).hasSize(count);
    for (int i = 0; i < count; i++) {
      String[] cells = rows.get(i).split(",");
      int[] read = Stream.of(cells[29].split(" ")).mapToInt(Integer::parseInt).toArray();
      assertThat(cells).hasSize(44).startsWith("" + Long.MIN_VALUE, "" + i);
      assertThat(Float.valueOf(cells[8])).isEqualTo(Float.valueOf(tracks.get(i).qPt()));
      assertThat(IntBuffer.wrap(read)).isEqualTo(tracks.get(i).clusterIds());
    }
  }

  @Test
  void theEventTableHasEveryEventAndKeepsTextAsText() throws Exception {
    EventId id = new EventId(3, 1, 77, ByteBuffer.wrap(new byte[] {1, -1}));
    Outcome.Admission odd = new Outcome.Admission(id, new Position("@r", 1), "=A1()", 0, SETTINGS);
    run(sink(folder.resolve("t.csv")), tracked(0), new Outcome.Failed(odd, "z \"a,b\"\nis bad"));

    assertThat(Files.readAllLines(folder.resolve("t.events.csv")))
        .containsExactly(
            "run,event,timestamp,header,reader,position,source,status,clusters,tracks,ptMeasured,"
                + "cappedSearches,failedFits,settings,reason,partial,missing,vertexX,vertexY,"
                + "vertexZ,vertexXError,vertexYError,vertexZError,vertexTracks",
            "3,0,0,,files,0,event.0,ok,99,1,1,4,5,"
                + SETTINGS.hash()
                + ",,0,,1.0,2.0,3.0,0.1,0.2,0.3,2",
            "3,1,77,0x01ff,'@r,1,'=A1(),failed,0,,,,,"
                + SETTINGS.hash()
                + ",\"z \"\"a,b\"\" is bad\",0,,,,,,,,");
    assertThat(column(folder.resolve("t.csv"), "event")).containsExactly("0");
  }

  @Test
  void theClusterTableHasEachTracksClustersInTheGlobalFrame() throws Exception {
    Path path = folder.resolve("t.csv");
    run(new FileSink(Map.of("path", path, "positions", true)), Fixtures.withPositions(12));

    assertThat(Files.readAllLines(folder.resolve("t.clusters.csv")))
        .containsExactly(
            "event,track,id,sector,row,x,y,z,charge",
            "12,0,7,4,0,-1.0,85.0,10.0,40.0",
            "12,0,-8,4,20,-3.0,100.0,30.0,60.0",
            "12,0,9,4,10,-2.0,92.0,20.0,50.0");
  }

  @Test
  void eachVersionOfTheSettingsReadsBack() throws Exception {
    TrackingSettings later = TrackingSettingsText.fromMap(Map.of("bz", -0.2));
    Outcome changed = new Outcome.Failed(admission(1, later), "bad");
    run(sink(folder.resolve("t.csv")), tracked(0), changed, tracked(2));

    assertThat(TrackingSettingsText.read(folder.resolve("t.settings.cfg"))).isEqualTo(SETTINGS);
    assertThat(TrackingSettingsText.read(folder.resolve("t.settings." + later.hash() + ".cfg")))
        .isEqualTo(later);
  }
}
