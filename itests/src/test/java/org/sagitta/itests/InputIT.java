package org.sagitta.itests;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sagitta.itests.Invocation.sagitta;
import static org.sagitta.itests.Invocation.sagittaAfter;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.support.input.EventSettings;

/** Event files of all kinds, through the command line. */
class InputIT {
  private static final Path REAL = Distribution.CHECKOUT.resolveSibling("shared/data/pp");

  @TempDir Path folder;

  private static String realEvent(int number) throws IOException {
    Path file = REAL.resolve("event." + number + ".csv.gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** Returns the rows of a track table by their event, and without it. */
  private Map<String, List<String>> tracksByEvent(String table) throws IOException {
    return Files.readAllLines(folder.resolve(table)).stream()
        .skip(1)
        .map(row -> row.split(",", 2))
        .collect(groupingBy(cells -> cells[0], mapping(cells -> cells[1], toList())));
  }

  /** The event is a real one where those are present. */
  @Test
  void oneEventGivesTheSameTableHoweverItIsSaved() throws IOException {
    String table =
        Files.isDirectory(REAL) ? realEvent(0) : String.join("\n", EventFiles.table(0)) + "\n";
    String reordered = table.replaceAll("(?m)^(.*),(.*),(.*),(.*),(.*)$", "$5,$3,$1,$4,$2");
    String semicolons = table.replace(',', ';').replace('.', ',');
    List<String> ways =
        List.of(
            table,
            semicolons,
            table.replace(',', '\t'),
            "\uFEFF" + table,
            table.replace("\n", "\r\n"),
            table.toUpperCase(Locale.ROOT),
            reordered,
            "Clusters of one event, in cm\n\n" + table.replace("0\n", "0\n\n,,,,\n"),
            "\uFEFFRun 7;;;;\r\n" + semicolons.toUpperCase(Locale.ROOT).replace("\n", "\r\n"));
    Path events = Files.createDirectory(folder.resolve("events"));
    for (int way = 0; way < ways.size(); way++) {
      Files.writeString(events.resolve("event." + way + ".csv"), ways.get(way));
    }
    Files.writeString(events.resolve("event.20.txt"), table.replace(',', '\t'), UTF_16);
    Files.write(events.resolve("event.21.csv.gz"), gzip(table));

    sagitta(folder, "convert events/event.0.csv --out event.22.parquet").assertStatus(0);
    sagitta(folder, "track events event.22.parquet --bz -0.5 --out tracks.csv").assertStatus(0);

    Map<String, List<String>> tracks = tracksByEvent("tracks.csv");
    assertThat(tracks).hasSize(ways.size() + 3);
    assertThat(tracks.values()).containsOnly(tracks.get("0"));
  }

  @Test
  void convertingKeepsTracksAndFieldAndGoesOnAfterABadEvent() throws IOException {
    Path events = EventFiles.tables(folder.resolve("events"), 2);
    Files.writeString(events.resolve("event.2.csv"), "x,y\n");
    EventSettings.write(events, 0.5f, true);

    assertThat(sagitta(folder, "convert events --out dumps --format cav1").assertStatus(1).err())
        .contains("event.2.csv: line 1: ", "events read=3 written=2 failed=1");
    sagitta(folder, "convert dumps --out all.parquet").assertStatus(0);
    sagitta(folder, "track dumps --out dumps.csv").assertStatus(0);
    sagitta(folder, "track all.parquet --bz 0.5 --field uniform --out all.csv").assertStatus(0);

    Table.read(folder.resolve("dumps.csv")).assertPionsIn("0", "1");
    assertThat(folder.resolve("all.csv")).hasSameBinaryContentAs(folder.resolve("dumps.csv"));
    assertThat(sagitta(folder, "convert events --out events --format dump").assertStatus(2).err())
        .contains("would replace or double the input");
  }

  @Test
  void positionsAloneLoseUnderHalfAPercentOfTheRealTracks() throws IOException {
    assumeTrue(Files.isDirectory(REAL), "the real events of ../shared/data are absent");
    Path events = Files.createDirectory(folder.resolve("events"));
    int count = 20;
    for (int number = 0; number < count; number++) {
      String table = realEvent(number);
      Files.writeString(events.resolve("event." + number + ".csv"), table);
      Files.writeString(
          events.resolve("event." + (count + number) + ".csv"),
          table.replaceAll("(?m),\\w+,\\w+$", ""));
    }

    sagitta(folder, "track events --bz -0.5 --out tracks.csv").assertStatus(0);

    List<Found> all = found(Table.read(folder.resolve("tracks.csv")));
    List<Found> wanted =
        all.stream().filter(t -> t.event < count && t.pt > 0.3 && t.ids.size() >= 100).toList();
    assertThat(wanted).hasSizeGreaterThan(400);
    assertThat(wanted.stream().filter(track -> !track.isAmong(all, track.event + count)))
        .hasSizeLessThan(wanted.size() / 200 + 1);
  }

  private record Found(int event, double pt, Set<String> ids) {
    /** A track counts as found by 70 of its clusters. */
    boolean isAmong(List<Found> tracks, int otherEvent) {
      return tracks.stream()
          .filter(other -> other.event == otherEvent)
          .anyMatch(other -> other.ids.stream().filter(ids::contains).count() >= 70);
    }
  }

  private static List<Found> found(Table table) {
    List<String> events = table.column("event");
    List<String> pts = table.column("pt");
    List<String> ids = table.column("clusterIds");
    return IntStream.range(0, events.size())
        .mapToObj(
            row ->
                new Found(
                    Integer.parseInt(events.get(row)),
                    Double.parseDouble(pts.get(row)),
                    Stream.of(ids.get(row).split(" ")).collect(toSet())))
        .toList();
  }

  @Test
  void endlessAndLyingFilesAreRefusedWithinASmallHeap() throws IOException {
    Path events = EventFiles.tables(folder.resolve("events"), 7);
    List<String> causes = new ArrayList<>();
    causes.add(endless(events, 0, "85,15,1,0,0\n", "do not fit in the Java heap"));
    causes.add(endless(events, 1, "\n", "more than 16,777,216 characters"));
    causes.add(endless(events, 2, "1", "a cell is too long"));
    causes.add(sparseDump(events, 3, Integer.MAX_VALUE, 1, "the count is wrong"));
    causes.add(sparseDump(events, 4, 10_000_000, 10_000_000, "do not fit in the Java heap"));
    causes.add(sparseDump(events, 5, 70_000_000, 70_000_000, "more than 67108864 clusters"));

    Stream<String> rows = IntStream.range(0, 1_100_000).mapToObj(row -> 9 + row + ",85,15,1");
    Files.write(folder.resolve("many.csv"), Stream.concat(Stream.of("event,x,y,z"), rows).toList());
    causes.add("many.csv: line \\d+: event has more than \\d+ different values");

    String track = "track events many.csv --bz 0.5 --out tracks.csv";
    Invocation small = sagittaAfter("export SAGITTA_JAVA_OPTS=-Xmx96m", folder, track);

    String messages = small.assertStatus(1).err();
    causes.forEach(cause -> assertThat(messages).containsPattern(cause));
    assertThat(messages)
        .contains("events read=8 written=1 failed=7")
        .doesNotContain("OutOfMemory", "Exception");
    Table.read(folder.resolve("tracks.csv")).assertPionsIn("6");
  }

  /** Replaces an event by gigabytes of one text, and returns the pattern of its message. */
  private static String endless(Path events, int number, String text, String cause)
      throws IOException {
    Files.delete(events.resolve("event." + number + ".csv"));
    byte[] member = gzip(text.repeat((1 << 20) / text.length()));
    try (OutputStream out = Files.newOutputStream(events.resolve("event." + number + ".csv.gz"))) {
      out.write(gzip(EventFiles.HEADER + "\n"));
      for (int megabytes = 0; megabytes < 4000; megabytes++) {
        out.write(member);
      }
    }
    return "event." + number + ".csv.gz: .*" + cause;
  }

  private static String sparseDump(Path events, int number, int count, long records, String cause)
      throws IOException {
    Files.delete(events.resolve("event." + number + ".csv"));
    Path path = events.resolve("event." + number + ".dump");
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.writeInt(Integer.reverseBytes(count));
      file.setLength(4 * 36 + 24 * records);
    }
    return "event." + number + ".dump: .*" + cause;
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
