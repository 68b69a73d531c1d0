package org.sagitta.monitor.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.delivery.Outcome;

class EventPacketTest {
  private record Unpacked(
      Map<String, Object> header, float[] values, int[] starts, float[] points) {
    static Unpacked of(Outcome.Tracked event) throws IOException {
      ByteBuffer in = EventPacket.of(event).body().order(ByteOrder.LITTLE_ENDIAN);
      byte[] header = new byte[in.getInt()];
      assertThat(in.get(header).position() % Float.BYTES).as("the arrays' alignment").isZero();
      float[] values = floats(in, TrackValue.ALL.size());
      int[] starts = {in.getInt(), in.getInt()};
      return new Unpacked(
          JSON.std.mapFrom(header), values, starts, floats(in, in.remaining() / Float.BYTES));
    }

    private static float[] floats(ByteBuffer in, int count) {
      float[] floats = new float[count];
      IntStream.range(0, count).forEach(i -> floats[i] = in.getFloat());
      return floats;
    }

    float value(String key) {
      return values[TrackValue.ALL.stream().map(TrackValue::key).toList().indexOf(key)];
    }
  }

  @Test
  void pointsAreGlobalAndGoAlongTheTracksBeforeTheLooseOnes() throws IOException {
    Unpacked packet = Unpacked.of(Outcomes.tracked(-2));

    // Sector 4 points along y.
    assertThat(packet.points())
        .containsExactly(new float[] {-3, 100, 7, -1, 100, 5, -2, 100, 6}, within(1e-4f));
    assertThat(packet.starts()).containsExactly(0, 2);
  }

  @Test
  void theHeaderKeepsLongNumbersAndAnyText() throws IOException {
    assertThat(Unpacked.of(Outcomes.tracked(-2)).header())
        .containsEntry("number", "9007199254740993")
        .containsEntry("source", "Genève \"7\"")
        .containsEntry("clusters", 3)
        .containsEntry("tracks", 1);
  }

  @Test
  void aStraightTrackHasNoMomentumOrCharge() throws IOException {
    Unpacked bent = Unpacked.of(Outcomes.tracked(-2));
    Unpacked straight = Unpacked.of(Outcomes.tracked(0));

    assertThat(List.of(bent.value("pt"), bent.value("charge"))).containsExactly(0.5f, -1f);
    assertThat(List.of(straight.value("pt"), straight.value("charge"))).containsOnly(Float.NaN);
  }
}
