package org.sagitta.reader.file.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.sagitta.reader.file.internal.Fixtures.HEADER;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.gzip;
import static org.sagitta.reader.file.internal.Fixtures.read;
import static org.sagitta.reader.file.internal.Fixtures.readTable;
import static org.sagitta.reader.file.internal.Fixtures.reason;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;

class TableFormatTest {
  private static final String TABLE = HEADER + "85.5,-1.25,3,0,1\n-200,0.5,-70.125,35,158\n";
  private static final List<Cluster> CLUSTERS =
      List.of(
          new Cluster(0, 0, 1, 85.5f, -1.25f, 3, 0),
          new Cluster(1, 35, 158, -200, 0.5f, -70.125f, 0));

  @ParameterizedTest
  @ValueSource(
      strings = {
        TABLE,
        "\uFEFFX,Y,Z,Sector,ROW\r\n85.5,-1.25,3,0,1\r\n-200,0.5,-70.125,35,158",
        "x;y;z;sector;row\n85,5;-1,25;3;0;1\n;;;;\n-200;0,5;-70,125;35;158\n\n",
        "x\ty\tz\tsector\trow\n85.5\t-1.25\t3\t0\t1\n-200\t0.5\t-70.125\t35\t158\n",
        "row,note,z,y,x,sector,\n1,\"a,\nb\",3,-1.25,85.5,0,\n158,,-70.125,0.5,-200,35,\n",
        "Run 7, \"pp\"\n\n" + HEADER + "\"85,5\",-1.25,3,0,1\n-200, 0.5 ,-70.125,35,158\n",
        "# x y z sector row\n  85.5  -1.25 3 0 1\n# a remark, with x, y, z\n-200 0.5 -70.125 35 158 \n",
        "Clusters as x, y, z\n"
            + HEADER
            + "85.5,-1.25,3,0,1\n"
            + HEADER
            + "-200,0.5,-70.125,35,158",
        "x_mm,Y (mm),z/mm,Slice,pad_row\n855,-12.5,30,0,1\n-2000,5,-701.25,35,158\n",
        "# x [cm], y [cm], z [cm], sector, row\n8.55e1,-1.25,+3,0.0,1\n-200,.5,-70.125,3.5e1,158\n"
      })
  void aTableAsPeopleSaveItGivesTheSameClusters(String text) throws Exception {
    assertThat(clusters(readTable(text))).isEqualTo(CLUSTERS);
  }

  @Test
  void soDoGzipAndUtf16() throws Exception {
    assertThat(clusters(read(".csv.gz", gzip(TABLE)))).isEqualTo(CLUSTERS);
    assertThat(clusters(read(".txt", TABLE.getBytes(UTF_16)))).isEqualTo(CLUSTERS);
  }

  @Test
  void idsChargesAndLocalPositionsAreTaken() throws Exception {
    Readout event =
        readTable("Charge,local_y,z,ID,sector,row,localX\n40.5,2,3,-7,4,5,89\n,1,3,9,4,6,90\n");

    assertThat(((Readout.Complete) event).clusters().frame()).isEqualTo(Frame.LOCAL);
    assertThat(clusters(event))
        .containsExactly(new Cluster(-7, 4, 5, 89, 2, 3, 40.5f), new Cluster(9, 4, 6, 90, 1, 3, 0));
  }

  @Test
  void theUnitOfAHeadingWinsOverTheSetting() throws Exception {
    Map<String, ?> mm = Map.of("unit", "mm");
    String inMm = HEADER + "855,-12.5,30,0,1\n-2000,5,-701.25,35,158\n";
    String inCm = TABLE.replace("x,y,z", "x [cm],y [cm],z [cm]");

    assertThat(clusters(read(".csv", inMm.getBytes(UTF_8), mm))).isEqualTo(CLUSTERS);
    assertThat(clusters(read(".csv", inCm.getBytes(UTF_8), mm))).isEqualTo(CLUSTERS);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", "line 1: the file is empty"),
        arguments("1,2,3,4,5\n", "line 1: no header"),
        arguments("title\nx,y,sector\n", "line 2: the header has no column z"),
        arguments("x [mm],y,z,sector,row\n", "line 1: x, y and z have different units"),
        arguments("x,y,z,X,sector,row\n", "line 1: the header has the column x twice"),
        arguments(TABLE + "1,2,3", "line 4: the row has only 3 of the header's 5 cells"),
        arguments(TABLE + "1,5,2,3,4,5\n", "line 4: the row has more cells"),
        arguments(TABLE + "1,,3,4,5\n", "line 4: y is empty"),
        arguments(TABLE + "1,2,abc,4,5\n", "line 4: z \"abc\" is not a number"),
        arguments(TABLE + "\"1,234.5\",2,3,4,5\n", "line 4: x \"1,234.5\" is not a number"),
        arguments(TABLE + "1,2,3,4.5,5\n", "line 4: sector 4.5 is not a whole number"),
        arguments(TABLE + "1,2,3,4,65541\n", "line 4: row 65541 is out of range"),
        arguments(TABLE + "1".repeat(200_000), "line 4: a cell is too long"),
        arguments(TABLE + ",".repeat(200_000), "line 4: the row has more than"),
        arguments(
            TABLE + ("\n" + " ".repeat(1022)).repeat(17_000),
            "line 16388: the row, with the empty lines"),
        arguments("localX,localY,z\n", "line 1: localX and localY need the column sector"),
        arguments(TABLE + "\"1,234\",2,3,4,5\n", "line 4: x \"1,234\" is ambiguous"),
        arguments(TABLE + "5d,2,3,4,5\n", "line 4: x \"5d\" is not a number"),
        arguments(TABLE + "#N/A,2,3,4,5\n", "line 4: x \"#N/A\" is not a number"),
        arguments("x,y,z\n1,2,3\n", "a table without sector and row needs the setting detector"),
        arguments("id," + HEADER + "7,1,2,3,4,5\n7,2,2,3,4,5\n", "line 3: the id 7 comes twice"),
        arguments("id," + HEADER + "3e9,1,2,3,4,5\n", "line 2: id 3000000000 is out of range"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void aFaultIsNamedWithItsLine(String text, String reason) throws Exception {
    assertThat(reason(readTable(text))).startsWith(reason);
  }

  @Test
  void aHeaderAloneIsAnEmptyEvent() throws Exception {
    assertThat(clusters(readTable(HEADER))).isEmpty();
  }

  @Test
  void valuesThatOnlyTheTrackerCanJudgePassAndCanBePlaced() throws Exception {
    Readout.Complete event = (Readout.Complete) readTable("title\n" + TABLE + "\nNaN,2,3,-1,999\n");

    assertThat(event.clusters().frame()).isEqualTo(Frame.GLOBAL);
    assertThat(clusters(event).get(2)).isEqualTo(new Cluster(2, -1, 999, Float.NaN, 2, 3, 0));
    assertThat(event.place().apply(0)).isEqualTo("line 3");
    assertThat(event.place().apply(2)).isEqualTo("line 6");
  }

  @Property(seed = "1", tries = 15)
  void anyFloatsComeBackBitForBit(@ForAll @IntRange(max = 12_000) int size) throws Exception {
    Random random = new Random(size);
    List<Cluster> written = new ArrayList<>();
    StringBuilder text = new StringBuilder(HEADER);
    for (int id = 0; id < size; id++) {
      float x = Float.intBitsToFloat(random.nextInt());
      float y = 250 * random.nextFloat();
      written.add(new Cluster(id, id % 36, id % 159, x, y, -y, 0));
      text.append(x + "," + y + "," + -y + "," + id % 36 + "," + id % 159 + "\n");
    }

    assertThat(clusters(readTable(text.toString()))).isEqualTo(written);
  }

  @Property(seed = "4", tries = 30)
  void longNumbersRoundAsTheirExactValuesDo(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(HEADER.replace("row", "row,id"));
    List<Cluster> written = new ArrayList<>();
    for (int id = 0; id < 300; id++) {
      float near = (float) Math.scalb(random.nextGaussian(), random.nextInt(30) - 20);
      // Half way between two floats, the last digit decides.
      double tie = near + Math.ulp(near) / 2.0;
      String x = String.format(Locale.ROOT, "%.18e", new BigDecimal(tie));
      String y = Double.toString(random.nextBoolean() ? Math.nextUp(tie) : Math.nextDown(tie));
      String z = Double.toString(near);
      text.append(String.format(Locale.ROOT, "%s,%s,%s,3,%.18e,%.18e%n", x, y, z, 150.0, id * 7e6));
      float exactX = (float) Double.parseDouble(x);
      written.add(
          new Cluster(id * 7_000_000, 3, 150, exactX, (float) Double.parseDouble(y), near, 0));
    }

    assertThat(clusters(readTable(text.toString()))).isEqualTo(written);
  }

  /** Quotes send a line to the CSV parser, and all others take the short cut past it. */
  @Property(seed = "3", tries = 40)
  void anyMixOfPlainAndOtherLinesKeepsValuesAndLineNumbers(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    List<String> ends = List.of("\n", "\r\n", "\r").subList(0, 1 + random.nextInt(3));
    int oddEvery = 1 + random.nextInt(40);
    StringBuilder text = new StringBuilder("note," + HEADER);
    List<Cluster> written = new ArrayList<>();
    List<String> places = new ArrayList<>();
    for (int line = 2; line < 3000; line++) {
      String x = BigDecimal.valueOf(random.nextInt(), random.nextInt(12)).toPlainString();
      int oddity = random.nextInt(4 * oddEvery);
      if (oddity > 0) {
        written.add(new Cluster(written.size(), 3, 4, (float) Double.parseDouble(x), -0f, 2, 0));
        places.add("line " + line);
      }
      line += oddity == 1 ? 1 : 0;
      String note = oddity == 1 ? "\"a\n1,1,1,1,1,1\"" : oddity == 2 ? "\u00e9" : "a";
      text.append(oddity == 0 ? ",," : note + "," + x + ",-0.0,2.,3,4");
      text.append(
          ends.get(oddity == 3 ? ends.size() - 1 : random.nextInt(Math.min(2, ends.size()))));
    }

    Readout.Complete event = (Readout.Complete) readTable(text.toString());

    assertThat(clusters(event)).isEqualTo(written);
    assertThat(IntStream.range(0, places.size()).mapToObj(event.place())).isEqualTo(places);
  }

  @Property(seed = "2", tries = 60)
  void aGzipFileThatIsCutOrDamagedIsRefused(
      @ForAll @IntRange(max = 999) int perMille, @ForAll boolean cut) throws Exception {
    byte[] gzip = gzip(HEADER + "85.5,-1.25,3,0,1\n".repeat(10_000));
    int gzipHeader = 10;
    int at = gzipHeader + (gzip.length - gzipHeader) * perMille / 1000;
    if (cut) {
      assertThat(reason(read(".csv.gz", Arrays.copyOf(gzip, at)))).endsWith("is truncated");
    } else {
      gzip[at] ^= (byte) 0xFF;
      assertThat(read(".csv.gz", gzip)).isInstanceOf(Readout.Unreadable.class);
    }
  }
}
