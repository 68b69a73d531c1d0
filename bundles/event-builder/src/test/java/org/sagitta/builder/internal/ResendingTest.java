package org.sagitta.builder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.EventReader.Cursor;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.fragments.Inlet;
import org.sagitta.builder.internal.BuilderFixture.Call;

/** Sources a and b number their fragments. A crash is a copy of the journal as it stands. */
@Timeout(60)
class ResendingTest {
  private static final String JOURNAL = "builder.journal";

  private final Map<String, Inlet> inlets = new HashMap<>();
  @TempDir Path folder;
  private BuilderFixture f;
  private Cursor cursor;
  private long position;
  private long stream = 7;

  @BeforeEach
  void start() {
    f = new BuilderFixture("sources", "a, b", "journalFolder", folder.toString());
    assertThat(f.builder.connect("a", stream, 0)).isEmpty();
    openAt(0);
  }

  @AfterEach
  void stop() {
    f.builder.deactivate();
  }

  @Test
  void aFragmentIsAcknowledgedOnlyOnceItsEventIsDurable() throws Exception {
    send("a", 0, 10, 11);
    send("b", 0, 11, 10);
    assertThat(next()).isEqualTo("10 at 0");
    assertThat(progress("a")).isEqualTo("0 acknowledged, 1 released");
    cursor.acknowledge(0);
    assertThat(progress("a")).isEqualTo("1 acknowledged, 1 released");
    assertThat(progress("b")).isEqualTo("0 acknowledged, 0 released");
    next();
    cursor.acknowledge(1);
    assertThat(progress("b")).isEqualTo("2 acknowledged, 2 released");
  }

  @Test
  void afterACrashEventsGetTheirOldPositionsWhoeverSendsFirst() throws Exception {
    send("a", 0, 10, 11, 12, 13);
    send("b", 0, 10, 12, 11, 13);
    next();
    next();
    next();

    crash(0);
    assertThat(f.builder.replays()).isTrue();
    openAt(1);
    assertThat(progress("b")).isEqualTo("0 acknowledged, 1 released");
    send("b", 1, 12, 11, 13);
    send("a", 1, 11, 12, 13);

    assertThat(new String[] {next(), next(), next()})
        .containsExactly("11 at 1", "12 at 2", "13 at 3");
    assertThat(f.quarantined).isEmpty();
  }

  @Test
  void aRecordThatACrashCutShortIsIgnoredAndANewSinkGetsNoOldPosition() throws Exception {
    send("a", 0, 10, 11);
    send("b", 0, 10, 11);
    next();
    cursor.acknowledge(0);
    next();

    crash(3);
    openAt(0);
    send("a", 1, 11);
    send("b", 1, 11);

    assertThat(next()).isEqualTo("11 at 1");
  }

  @Test
  void zerosThatAPowerFailureLeftAtTheEndAreIgnored() throws Exception {
    send("a", 0, 10);
    send("b", 0, 10);
    next();
    cursor.acknowledge(0);

    crash(-100);
    openAt(1);

    assertThat(progress("a")).isEqualTo("1 acknowledged, 1 released");
  }

  @Test
  void anAbortClosesTheInletsAndWhatIsSentAgainComesOnce() throws Exception {
    send("a", 0, 10, 11, 12, 13);
    send("b", 0, 10, 11);
    next();
    next();
    Call<String> halfBuilt = Call.start(this::next);
    f.letItLook();
    halfBuilt.thread().interrupt();
    halfBuilt.thread().join();
    Inlet old = inlets.get("a");

    cursor.close();
    openAt(0);
    send("a", 0, 10, 11, 12, 13);
    send("b", 0, 10, 11, 12, 13);

    assertThat(old.isOpen()).isFalse();
    assertThat(new String[] {next(), next(), next(), next()})
        .containsExactly("10 at 0", "11 at 1", "12 at 2", "13 at 3");
    assertThat(f.builder.status(0).duplicates()).isZero();
    assertThat(f.quarantined).isEmpty();
    assertThat(f.released).hasValue(14);
  }

  @Test
  void aNewStreamWithTheSameEventNumbersGetsNewPositions() throws Exception {
    send("a", 0, 10);
    send("b", 0, 10);
    next();

    crash(0);
    stream++;
    openAt(0);
    send("a", 0, 10);
    send("b", 0, 10);

    assertThat(next()).isEqualTo("10 at 1");
  }

  @Test
  void anEventThatIsNotSentAgainHoldsOthersUpOnlyForTheTimeOut() throws Exception {
    send("a", 0, 10);
    send("b", 0, 10);
    next();

    crash(0);
    openAt(0);
    send("a", 0, 11);
    send("b", 0, 11);
    Call<String> event = Call.start(this::next);
    f.letItLook();
    assertThat(event.result()).isNotDone();
    f.pass(5);

    assertThat(event.get()).isEqualTo("11 at 1");
  }

  @Test
  void theReaderEndsWithItsSourcesAndDoesNotWaitForOneThatHasEnded() throws Exception {
    send("a", 0, 10, 11);
    inlets.get("b").skip(0);
    send("b", 1, 11);
    inlets.values().forEach(inlet -> inlet.end(2));

    assertThat(((Readout.Complete) cursor.next().orElseThrow()).missing()).containsExactly("b");
    assertThat(cursor.next()).isPresent();
    assertThat(cursor.next()).isEmpty();
    cursor.acknowledge(1);
    assertThat(progress("b")).isEqualTo("2 acknowledged, 2 released");
  }

  @Test
  void aFragmentOutOfTurnOrPastTheCreditIsRefused() throws Exception {
    f.builder.modified(BuilderFixture.settings("sources", "a, b", "megabytesPerSource", "0.002"));
    send("a", 0, 10, 11);

    assertThatThrownBy(() -> send("a", 3, 13)).hasMessage("number 3 came where 2 was due");
    assertThatThrownBy(() -> send("a", 2, 12)).hasMessageContaining("without credit");
    send("b", 0, 10);
    next();
    send("a", 2, 12);
  }

  @Test
  void aSecondBuilderCannotShareTheJournal() throws Exception {
    send("a", 0, 10);
    send("b", 0, 10);
    next();

    assertThatThrownBy(() -> new BuilderFixture("journalFolder", folder.toString()))
        .hasMessageContaining("another event builder uses");
  }

  private void crash(int bytesLost) throws IOException {
    byte[] journal = Files.readAllBytes(folder.resolve(JOURNAL));
    f.builder.deactivate();
    assertThat(f.quarantined).isEmpty();
    Files.write(folder.resolve(JOURNAL), Arrays.copyOf(journal, journal.length - bytesLost));
    f = new BuilderFixture("sources", "a, b", "journalFolder", folder.toString());
  }

  private void openAt(long start) {
    position = start;
    cursor = f.builder.open(start, f);
    inlets.put("a", f.builder.connect("a", stream, 0).orElseThrow());
    inlets.put("b", f.builder.connect("b", stream, 0).orElseThrow());
  }

  private void send(String source, long firstNumber, long... events) {
    for (int i = 0; i < events.length; i++) {
      inlets
          .get(source)
          .put(firstNumber + i, f.fragment(EventId.of(1, events[i]), source, Frame.LOCAL));
    }
  }

  private String next() throws Exception {
    Readout.Complete event = (Readout.Complete) cursor.next().orElseThrow();
    assertThat(event.missing()).isEmpty();
    position += cursor.skipped();
    return event.id().number() + " at " + position++;
  }

  private String progress(String source) {
    Inlet.Progress progress = inlets.get(source).progress();
    return progress.acknowledged() + " acknowledged, " + progress.released() + " released";
  }
}
