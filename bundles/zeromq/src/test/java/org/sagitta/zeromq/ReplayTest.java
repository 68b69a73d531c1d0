package org.sagitta.zeromq;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.support.wire.EventMessage;

class ReplayTest {
  /** Gives events 10 to 12 in the same arrays. Each has its number as an x, and 11 is damaged. */
  private static final class Reader implements EventReader {
    private final float[] x = new float[3];
    int firstPresent;

    @Override
    public String name() {
      return "files";
    }

    @Override
    public boolean replays() {
      return true;
    }

    @Override
    public OptionalLong size() {
      return OptionalLong.of(3);
    }

    @Override
    public Cursor open(long position) {
      return new Cursor() {
        private long number = 10 + Math.max(position, firstPresent);

        @Override
        public long skipped() {
          return number == 11 + firstPresent ? Math.max(0, firstPresent - position) : 0;
        }

        @Override
        public Optional<Readout> next() {
          EventId id = EventId.of(0, number);
          Arrays.fill(x, number++);
          Clusters clusters =
              Clusters.ofArrays(Frame.LOCAL, 3, new short[] {1, 0, 99}, new short[3], x, x, x);
          return Optional.of(
              id.number() == 11
                  ? new Readout.Unreadable(id, "file", "truncated")
                  : new Readout.Complete(id, "file", clusters, String::valueOf, () -> {}));
        }

        @Override
        public void acknowledge(long durable) {}

        @Override
        public void close() {}
      };
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void roundsAreNumberedOnAndAnyEventCanBeHadAgain(boolean preload) throws Exception {
    Replay replay = new Replay(new Reader(), List.of("a"), 7, 2);
    if (preload) {
      replay.preload();
    }

    assertThat(replay.size()).isEqualTo(6);
    assertThat(describe(replay.get(5))).containsExactly("run 7 event 5 from a: 3 at 12.0");
    assertThat(describe(replay.get(0))).containsExactly("run 7 event 0 from a: 3 at 10.0");
    assertThat(replay.get(1)).isEmpty();
  }

  @Test
  void eachSourceGetsItsSectorAndNoClusterIsLeftOut() throws Exception {
    Replay replay = new Replay(new Reader(), List.of("s0", "s1"), 7, 1);

    assertThat(describe(replay.get(0)))
        .containsExactly("run 7 event 10 from s0: 1 at 10.0", "run 7 event 10 from s1: 2 at 10.0");
  }

  @Test
  void positionsThatTheReaderSkipsKeepTheirNumbers() throws Exception {
    Reader reader = new Reader();
    reader.firstPresent = 2;
    Replay replay = new Replay(reader, List.of("a"), 7, 1);

    assertThat(List.of(replay.get(0), replay.get(1))).allMatch(List::isEmpty);
    assertThat(describe(replay.get(2))).containsExactly("run 7 event 12 from a: 3 at 12.0");
    assertThat(Stream.of(0L, 1L, 2L).map(replay::isVacant)).containsExactly(true, true, false);
  }

  private static Stream<String> describe(List<EventMessage> fragments) {
    return fragments.stream()
        .map(
            part ->
                "%s from %s: %s at %s"
                    .formatted(
                        EventKey.of(part.id()),
                        part.source(),
                        part.clusters().size(),
                        part.clusters().x(0)));
  }
}
