package org.sagitta.api.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sagitta.api.EventId;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.tracking.Segment;

class OutputTest {
  private static final int TGL = 5;
  private static final int Q_PT = 6;

  private final Outcome.Tracked event = event(6);

  @Test
  void cutsKeepWholeTracksInOrder() {
    assertThat(passing(new Selection.Cuts(1, 9, -9, 9, 0))).containsExactly(track(1), track(2));
    assertThat(passing(new Selection.Cuts(0, 1, -9, 9, 0))).containsExactly(track(0), track(1));
    assertThat(passing(new Selection.Cuts(0, 9, -0.5f, 0.5f, 0))).containsExactly(track(1));
    assertThat(passing(new Selection.Cuts(0, 9, -9, 9, 3))).containsExactly(track(2));
  }

  @Test
  void theTriggerCountsOnlyTracksThatPassTheCuts() {
    Selection.Cuts soft = new Selection.Cuts(0, 1, -9, 9, 0);

    assertThat(select(soft, 2, 1, 3)).isInstanceOf(Outcome.Tracked.class);
    assertThat(List.of(select(soft, 3, 0, 1), select(soft, 0, 1.5f, 1), select(soft, 0, 0, 4)))
        .containsOnly(new Outcome.Filtered(event.admission()));
  }

  @Test
  void aBlockThatDoesNotFitWritesNothingAndCanBeFetchedAgain() throws Exception {
    TrackBlock block = new TrackBlock(event, true);
    int size = 24 + 3 * 148 + 6 * 4 + 12 + 36;
    ByteBuffer small = ByteBuffer.allocate(size).position(1);

    assertThatThrownBy(() -> block.writeTo(small))
        .isInstanceOfSatisfying(
            OutOfSpaceException.class, e -> assertThat(e.needed()).isEqualTo(size));
    assertThat(small.array()).containsOnly(0);
    ByteBuffer whole = block.writeTo(small.clear());

    assertThat(whole).isEqualTo(block.allocate());
    assertThat(small.remaining()).isZero();
    assertThat(whole.getLong(8)).isEqualTo(6);
    assertThat(whole.getFloat(24 + 4 * Q_PT)).isEqualTo(2);
    int trailer = 24 + 3 * 100 + 6 * 4 + 12;
    assertThat(List.of(trailer - 4, trailer, trailer + 4))
        .map(whole::getInt)
        .containsExactly(99, 1, 12);
    assertThat(new TrackBlock(event, false).allocate().remaining()).isEqualTo(size - 7 * 4);
  }

  private Track track(int index) {
    return event.tracks().get(index);
  }

  private Tracks passing(Selection.Cuts cuts) {
    return ((Outcome.Tracked) select(cuts, 0, 0, 1)).tracks();
  }

  private Outcome select(Selection.Cuts cuts, int tracks, float leadingPt, long prescale) {
    return new Selection(
            Selection.ALL.contents(), cuts, new Selection.Trigger(tracks, leadingPt), prescale)
        .apply(event);
  }

  /** Its tracks have pT 0.5, 1 and 2, tgl -1, 0 and 1, and 1, 2 and 3 clusters. */
  private static Outcome.Tracked event(long number) {
    float[] values = new float[3 * Tracks.VALUES_PER_TRACK];
    for (int track = 0; track < 3; track++) {
      values[track * Tracks.VALUES_PER_TRACK + Q_PT] = 2f / (1 << track);
      values[track * Tracks.VALUES_PER_TRACK + TGL] = track - 1;
    }
    Tracks tracks =
        new Tracks(
            values,
            new int[] {0, 1, 3, 6},
            new int[] {1, 2, 3, 4, 5, 6},
            new Tracks.Diagnostics(true, 0, 0));
    var admission = new Outcome.Admission(EventId.of(1, number), new Position("r", 0), "", 6, null);
    return new Outcome.Tracked(
        admission, tracks, List.of(new Segment(2, List.of(new Segment.Hit(99, 0, 1, 2, 3)))));
  }
}
