package org.sagitta.support.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Segment;
import org.sagitta.support.TrackingSettingsText;

class MessagesTest {
  private static final TrackingSettings SETTINGS = TrackingSettingsText.fromMap(Map.of("bz", 0.5));
  private static final Position POSITION = new Position("reader", 3);
  private static final EventId ID =
      new EventId(7, 1L << 40, -5, ByteBuffer.wrap(new byte[] {1, 2}));
  private static final Outcome.Admission ADMISSION =
      new Outcome.Admission(ID, POSITION, "événement", 99, SETTINGS, List.of("sector3"));
  private static final Clusters CLUSTERS =
      Clusters.ofArrays(
              Frame.GLOBAL,
              2,
              new short[] {35, -1},
              new short[] {158, 0},
              new float[] {1, Float.NaN},
              new float[] {-0f, 4},
              new float[] {5, Float.MIN_VALUE})
          .withIds(new int[] {-9, 1 << 30})
          .withCharges(new float[] {7, 8});

  private static Outcome.Tracked tracked() {
    float[] values = new float[2 * Tracks.VALUES_PER_TRACK];
    for (int i = 0; i < values.length; i++) {
      values[i] = i + 0.25f;
    }
    var notes = new Tracks.Diagnostics(true, 4, 5);
    Tracks tracks =
        new Tracks(values, new int[] {0, 1, 3}, new int[] {8, -9, 10}, notes)
            .withVertex(new Vertex(1, 2, 3, 4, 5, 6, 7));
    Segment segment = new Segment(17, List.of(new Segment.Hit(8, 2, 90, -1, 3)));
    return new Outcome.Tracked(ADMISSION, tracks, List.of(segment), CLUSTERS);
  }

  private static List<List<Object>> rows(Clusters c) {
    return IntStream.range(0, c.size())
        .mapToObj(
            i ->
                List.<Object>of(
                    c.frame(), c.id(i), c.sector(i), c.row(i), c.x(i), c.y(i), c.z(i), c.charge(i)))
        .toList();
  }

  @Test
  void anEventComesBackBitForBit() throws WireException {
    EventMessage back =
        EventMessage.decode(new EventMessage(ID, "événement", List.of("a"), CLUSTERS).encode());

    assertThat(back.id()).isEqualTo(ID);
    assertThat(back.source()).isEqualTo("événement");
    assertThat(back.missing()).containsExactly("a");
    assertThat(rows(back.clusters())).isEqualTo(rows(CLUSTERS));
  }

  @Test
  void anEventHasTheDocumentedLayout() {
    ByteBuffer bytes = new EventMessage(EventId.of(1, 2), "s", Clusters.NONE).encode();

    assertThat(HexFormat.of().formatHex(bytes.array(), 0, bytes.limit()))
        .isEqualTo(
            "53474531 0100000000000000 0200000000000000 0000000000000000 00000000 01000000 73 00000000 00000000 00000000"
                .replace(" ", ""));
  }

  @Test
  void aResultComesBackWithAllItsParts() throws WireException {
    Outcome.Tracked sent = tracked();

    ResultMessage message = ResultMessage.decode(ResultMessage.of(sent).encode());
    Outcome.Tracked back = (Outcome.Tracked) message.toOutcome(POSITION, SETTINGS);

    assertThat(message.settingsHash()).isEqualTo(SETTINGS.hash());
    assertThat(back.admission()).isEqualTo(ADMISSION);
    assertThat(back.tracks()).isEqualTo(sent.tracks());
    assertThat(back.tracks().diagnostics()).isEqualTo(sent.tracks().diagnostics());
    assertThat(back.tracks().vertex()).contains(new Vertex(1, 2, 3, 4, 5, 6, 7));
    assertThat(back.segments()).isEqualTo(sent.segments());
    assertThat(rows(back.clusters())).isEqualTo(rows(CLUSTERS));
  }

  @Test
  void failedAndFilteredEventsStaySo() throws WireException {
    for (Outcome sent :
        List.of(new Outcome.Failed(ADMISSION, "no row 200"), new Outcome.Filtered(ADMISSION))) {
      ByteBuffer bytes = ResultMessage.of(sent).encode();

      assertThat(ResultMessage.decode(bytes).toOutcome(POSITION, SETTINGS)).isEqualTo(sent);
    }
  }

  @Test
  void aMessageOfAnyOtherLengthOrKindIsRefusedWithAnOffset() {
    ByteBuffer whole = ResultMessage.of(tracked()).encode();

    for (int length = 0; length <= whole.limit() + 1; length++) {
      ByteBuffer other = ByteBuffer.wrap(Arrays.copyOf(whole.array(), length));
      if (length != whole.limit()) {
        assertThatThrownBy(() -> ResultMessage.decode(other))
            .isInstanceOf(WireException.class)
            .hasMessageStartingWith("byte offset ");
      }
    }
    assertThatThrownBy(() -> EventMessage.decode(whole)).hasMessageContaining("SGE1");
  }

  @Test
  void aDamagedCountIsRefusedOrReadButNeverCrashes() {
    int length = ResultMessage.of(tracked()).encode().limit();
    int refused = 0;

    for (int offset = 0; offset + Integer.BYTES <= length; offset++) {
      for (int value : new int[] {-1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 28}) {
        try {
          ResultMessage.decode(ResultMessage.of(tracked()).encode().putInt(offset, value));
        } catch (WireException expected) {
          refused++;
        }
      }
    }

    assertThat(refused).isGreaterThan(100);
  }
}
