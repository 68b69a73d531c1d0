package org.sagitta.merger.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;

/** An event that every way of tracking must turn into the same bytes. */
final class Reference {
  /** Large enough to have several parts, contested hits and launches that threads share. */
  static final Clusters EVENT = Events.collision(Events.NOMINAL, 800).clusters();

  private Reference() {}

  /** Prints the width of this JVM's vectors, and then what its vector code finds. */
  public static void main(String[] args) {
    try (var pipeline = new Pipeline(1, true)) {
      pipeline.warmUp(Events.collision(Events.NOMINAL, 20).clusters(), Events.NOMINAL);
      System.out.println(pipeline.tracker.status().vectorBits());
      lines(pipeline.track(EVENT, Events.NOMINAL)).forEach(System.out::println);
    }
  }

  /**
   * Returns the diagnostics and the vertex, and for each track the bits of its values and its ids.
   */
  static List<String> lines(Tracks tracks) {
    return Stream.concat(
            Stream.of(tracks.diagnostics() + " " + tracks.vertex()),
            tracks.stream().map(Reference::line))
        .toList();
  }

  private static String line(Track t) {
    float[] values = new float[Tracks.VALUES_PER_TRACK];
    t.values().get(values);
    return IntStream.range(0, values.length).mapToObj(i -> Float.toHexString(values[i])).toList()
        + " "
        + Events.ids(t);
  }

  /** Reports only the first line that differs. */
  static void assertSame(List<String> actual, List<String> expected) {
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      assertThat(actual.get(i)).as("line %d", i).isEqualTo(expected.get(i));
    }
    assertThat(actual.size()).as("lines").isEqualTo(expected.size());
  }
}
