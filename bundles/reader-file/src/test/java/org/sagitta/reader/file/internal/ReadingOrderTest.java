package org.sagitta.reader.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.sagitta.reader.file.internal.Fixtures.HEADER;
import static org.sagitta.reader.file.internal.Fixtures.reader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.delivery.EventReader.Cursor;
import org.sagitta.support.StateFolders;

/** Each test has a first run behind it, which listed the events 0, 2, 4 and 6. */
class ReadingOrderTest {
  @TempDir Path folder;
  @TempDir Path state;

  @BeforeEach
  void runOnce() throws Exception {
    System.setProperty(StateFolders.READING_ORDER, state.toString());
    add(0, 2, 4, 6);
    assertThat(resumeAt(0)).containsExactly("0 at 0", "2 at 1", "4 at 2", "6 at 3");
  }

  @AfterEach
  void keepNoOrder() {
    System.clearProperty(StateFolders.READING_ORDER);
  }

  @Test
  void removingAFinishedEventSkipsNoOther() throws Exception {
    Files.delete(file(2));
    assertThat(resumeAt(2)).containsExactly("4 at 2", "6 at 3");

    add(2);
    assertThat(resumeAt(4)).isEmpty();
  }

  @Test
  void anEventThatIsAddedInTheMiddleIsReadLastAndNoneIsRepeated() throws Exception {
    add(3);
    assertThat(resumeAt(3)).containsExactly("6 at 3", "3 at 4");

    add(1);
    assertThat(resumeAt(5)).containsExactly("1 at 5");
  }

  @Test
  void eventsThatWereMissingAtTheirTurnAreReadWhenTheyReturn() throws Exception {
    Files.delete(file(2));
    Files.delete(file(6));
    assertThat(resumeAt(1)).containsExactly("4 at 2");

    add(2, 6);
    assertThat(resumeAt(3)).containsExactly("2 at 4", "6 at 5");
  }

  @Test
  void aFileWithAnotherEndingIsTheSameEvent() throws Exception {
    Files.move(file(2), folder.resolve("event.2.txt"));

    assertThat(resumeAt(4)).isEmpty();
  }

  @Test
  void aTableThatGrowsShiftsNoEventBehindIt() throws Exception {
    String rows = "event," + HEADER + "7,1,0,0,0,0\n8,1,0,0,0,0\n";
    Path[] paths = {file(0), Files.writeString(folder.resolve("t.csv"), rows), file(0)};
    assertThat(read(0, paths)).containsExactly("0 at 0", "7 at 1", "8 at 2", "0 at 3");

    Files.writeString(paths[1], rows + "9,1,0,0,0,0\n");
    assertThat(read(4, paths)).containsExactly("9 at 4");
  }

  @Test
  void withNoStoredOrderAPositionCountsTheFiles() throws Exception {
    Files.delete(order());
    assertThat(resumeAt(3)).containsExactly("6 at 3");

    System.setProperty(StateFolders.READING_ORDER, file(0).resolve("unwritable").toString());
    assertThat(resumeAt(3)).containsExactly("6 at 3");
  }

  @Test
  void aDamagedOrderIsRefused() throws Exception {
    byte[] bytes = Files.readAllBytes(order());
    bytes[bytes.length - 5] ^= 1;
    Files.write(order(), bytes);

    assertThatIOException()
        .isThrownBy(() -> resumeAt(2))
        .withMessageStartingWith(order() + " cannot be read");
  }

  private Path order() {
    return state.resolve(reader(folder).name() + ".order");
  }

  private Path file(int number) {
    return folder.resolve("event." + number + ".csv");
  }

  private void add(int... numbers) throws IOException {
    for (int number : numbers) {
      Files.writeString(file(number), HEADER + "1,0,0,0,0\n");
    }
  }

  private List<String> resumeAt(long position) throws Exception {
    return read(position, folder);
  }

  private static List<String> read(long start, Path... paths) throws Exception {
    List<String> events = new ArrayList<>();
    long position = start;
    try (Cursor cursor = reader(paths).open(start)) {
      for (var next = cursor.next(); next.isPresent(); next = cursor.next()) {
        position += cursor.skipped();
        events.add(next.get().id().number() + " at " + position++);
      }
    }
    return events;
  }
}
