package org.sagitta.reader.file.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.reader.file.internal.Fixtures.HEADER;
import static org.sagitta.reader.file.internal.Fixtures.clusters;
import static org.sagitta.reader.file.internal.Fixtures.gzip;
import static org.sagitta.reader.file.internal.Fixtures.readAll;
import static org.sagitta.reader.file.internal.Fixtures.reader;
import static org.sagitta.reader.file.internal.Fixtures.reason;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.Fixtures.Cluster;
import org.sagitta.reader.file.internal.clusters.ColumnPool;
import org.sagitta.reader.file.internal.table.CsvFormat;
import org.sagitta.reader.file.internal.table.TableFile;
import org.sagitta.reader.file.internal.table.TableIndex;
import org.sagitta.reader.file.internal.table.TableScan;
import org.sagitta.reader.file.internal.table.Unit;

class ManyEventsTest {
  private static final String MANY = "event," + HEADER;

  @TempDir Path folder;

  /** Returns rows of the given events, in which x counts the rows. */
  private static String rows(Object... events) {
    return IntStream.range(0, events.length)
        .mapToObj(row -> events[row] + "," + row + ",0,0,0,0\n")
        .collect(joining());
  }

  private List<String> summary(String name, byte[] content, long position) throws Exception {
    Path file = Files.write(folder.resolve(name), content);
    return readAll(reader(file), position).stream().map(ManyEventsTest::summary).toList();
  }

  private List<String> summary(String text) throws Exception {
    return summary("all.csv", text.getBytes(UTF_8), 0);
  }

  private static String summary(Readout event) {
    return event.id().number()
        + ": "
        + (event instanceof Readout.Unreadable
            ? reason(event)
            : clusters(event).stream().map(c -> (int) c.x()).toList());
  }

  @Test
  void eventsComeInTheOrderOfTheirFirstRowsHoweverTheyAreMixed() throws Exception {
    String table = MANY + rows(7, 7, 3, 7, 9007199254740993L, 3) + "5,,,,,\n";

    assertThat(summary(table))
        .containsExactly("7: [0, 1, 3]", "3: [2, 5]", "9007199254740993: [4]", "5: []");
    assertThat(summary("all.csv", table.getBytes(UTF_8), 3)).containsExactly("5: []");
  }

  @Test
  void idsCountWithinAnEventAndPlacesWithinTheFile() throws Exception {
    Path table = Files.writeString(folder.resolve("all.csv"), MANY + rows(0, 1, 0, 1));
    Path other = Files.writeString(folder.resolve("one.csv"), HEADER);
    FileEventReader reader = reader(other, table);

    List<Readout> events = readAll(reader, 0);

    assertThat(reader.size()).hasValue(3);
    assertThat(events).map(event -> event.id().number()).containsExactly(2L, 0L, 1L);
    assertThat(clusters(events.get(2))).map(Cluster::id).containsExactly(0, 1);
    assertThat(((Readout.Complete) events.get(2)).place().apply(1)).isEqualTo("line 5");
  }

  @Test
  void aBadCellFailsItsEventAndARowOfNoEventFailsItsNeighbours() throws Exception {
    assertThat(summary(MANY + rows(1, 2) + "2,1,n/a,0,0,0\n" + rows(3)))
        .containsExactly("1: [0]", "2: line 4: y \"n/a\" is not a number", "3: [0]");
    assertThat(summary(MANY + rows(1, 2, "", 3, 4)))
        .containsExactly(
            "1: [0]", "2: line 4: event is empty", "3: line 4: event is empty", "4: [4]");
  }

  @Test
  void aCutCostsTheLastEventOrIfTheyAreMixedAllAndSoDoesAWrongChecksum() throws Exception {
    Object[] grouped = IntStream.range(0, 30_000).mapToObj(row -> row / 10_000).toArray();
    Object[] mixed = IntStream.range(0, 30_000).mapToObj(row -> row % 3).toArray();
    Function<byte[], byte[]> cut = whole -> Arrays.copyOf(whole, whole.length - 100);
    byte[] wrongSum = gzip(MANY + rows(grouped));
    wrongSum[wrongSum.length - 6] ^= 1;

    assertThat(summary("a.csv.gz", cut.apply(gzip(MANY + rows(grouped))), 0))
        .map(event -> event.contains("truncated"))
        .containsExactly(false, false, true);
    assertThat(summary("a.csv.gz", cut.apply(gzip(MANY + rows(mixed))), 0))
        .hasSize(3)
        .allMatch(event -> event.contains("truncated"));
    assertThat(summary("a.csv.gz", wrongSum, 0)).hasSize(3).allMatch(e -> e.contains("corrupt"));
  }

  @Test
  void aFileThatIsNamedAsOneEventMustBeOne() throws Exception {
    assertThat(summary("event.4.csv", (MANY + rows(9, 9)).getBytes(UTF_8), 0))
        .containsExactly("4: [0, 1]");
    assertThat(summary("event.4.csv", (MANY + rows(9, 8)).getBytes(UTF_8), 0).get(0))
        .startsWith("4: line 3: event changes")
        .endsWith("rename the file");
  }

  @Property(seed = "1", tries = 40)
  void anyMemoryForLaterEventsGivesTheSameEvents(
      @ForAll @IntRange(max = 60) int rowsAhead, @ForAll long seed) throws Exception {
    Object[] events = new Random(seed).ints(60, 0, 8).boxed().toArray();
    Path file = Files.writeString(Files.createTempFile("sagitta", ".csv"), MANY + rows(events));
    TableIndex index =
        TableIndex.of(new TableFile(file, new CsvFormat(',', false), Unit.CM)).orElseThrow();

    for (int place = 0; place < index.size(); ) {
      try (TableScan scan = new TableScan(index, new ColumnPool(), rowsAhead)) {
        do {
          int number = (int) index.number(place);
          assertThat(clusters(scan.read(place++, Optional.empty(), columns -> {}).clusters()))
              .map(cluster -> (int) cluster.x())
              .isEqualTo(
                  IntStream.range(0, 60).filter(i -> events[i].equals(number)).boxed().toList());
        } while (place < index.size() && scan.reaches(index, place));
      }
    }
    Files.delete(file);
  }
}
