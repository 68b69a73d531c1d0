package org.sagitta.monitor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.settings.Detector;

/**
 * An event as web/event/packet.js reads it. The numbers are little-endian and have four bytes:
 *
 * <ol>
 *   <li>the length of the {@link Header}, and its JSON, padded with spaces to a multiple of four;
 *   <li>for each of {@link TrackValue#ALL}, a float for each track;
 *   <li>the index of each track's first point, and then that of the first point on no track;
 *   <li>the points, as global x, y and z: the clusters along each track, and then all others.
 * </ol>
 */
final class EventPacket {
  private static final int WORD = 4;

  /** Numbers of 64 bits are text, since JavaScript would round them. */
  record Header(
      String run,
      String number,
      String source,
      List<String> missing,
      float bz,
      Outline outline,
      int clusters,
      int tracks,
      @Nullable Vertex vertex,
      List<Map<String, ?>> values) {}

  private final Clusters clusters;
  private final double[] cos;
  private final double[] sin;

  private EventPacket(Clusters clusters, Detector detector) {
    this.clusters = clusters;
    double[] angles =
        IntStream.range(0, detector.sectorsPerSide()).mapToDouble(detector::alpha).toArray();
    cos = Arrays.stream(angles).map(Math::cos).toArray();
    sin = Arrays.stream(angles).map(Math::sin).toArray();
  }

  static Reply of(Outcome.Tracked event) throws IOException {
    Tracks tracks = event.tracks();
    byte[] header = JSON.std.asBytes(header(event));
    int padding = Math.floorMod(-header.length, WORD);
    int[] starts = new int[tracks.size() + 1];
    int[] points = order(event, starts);
    int words = 1 + TrackValue.ALL.size() * tracks.size() + starts.length + 3 * points.length;

    ByteBuffer out = ByteBuffer.allocate(header.length + padding + WORD * words);
    out.order(ByteOrder.LITTLE_ENDIAN).putInt(header.length + padding);
    out.put(header).put(" ".repeat(padding).getBytes(UTF_8));
    for (TrackValue value : TrackValue.ALL) {
      tracks.forEach(track -> out.putFloat((float) value.of().applyAsDouble(track)));
    }
    Arrays.stream(starts).forEach(out::putInt);
    EventPacket packet = new EventPacket(event.clusters(), event.admission().settings().detector());
    for (int cluster : points) {
      packet.putPoint(cluster, out);
    }
    return Reply.ok("application/octet-stream", out.array());
  }

  private static Header header(Outcome.Tracked event) {
    Outcome.Admission admission = event.admission();
    return new Header(
        Long.toString(admission.id().run()),
        Long.toString(admission.id().number()),
        admission.source(),
        admission.missing(),
        admission.settings().bz(),
        Outline.of(admission.settings().detector()),
        event.clusters().size(),
        event.tracks().size(),
        event.tracks().vertex().orElse(null),
        TrackValue.ALL.stream().<Map<String, ?>>map(TrackValue::description).toList());
  }

  /** Returns the index of each point's cluster, and fills in where the tracks start among them. */
  private static int[] order(Outcome.Tracked event, int[] starts) {
    ClusterIndex index = new ClusterIndex(event.clusters());
    IntStream.Builder points = IntStream.builder();
    BitSet loose = new BitSet();
    loose.set(0, event.clusters().size());
    for (int track = 0; track < event.tracks().size(); track++) {
      IntBuffer ids = event.tracks().get(track).clusterIds();
      starts[track + 1] = starts[track] + ids.remaining();
      while (ids.hasRemaining()) {
        int cluster = index.indexOf(ids.get());
        points.add(cluster);
        loose.clear(cluster);
      }
    }
    loose.stream().forEach(points);
    return points.build().toArray();
  }

  private void putPoint(int cluster, ByteBuffer out) {
    float x = clusters.x(cluster);
    float y = clusters.y(cluster);
    if (clusters.frame() == Frame.LOCAL) {
      int turn = Math.floorMod(clusters.sector(cluster), cos.length);
      out.putFloat((float) (x * cos[turn] - y * sin[turn]));
      out.putFloat((float) (x * sin[turn] + y * cos[turn]));
    } else {
      out.putFloat(x).putFloat(y);
    }
    out.putFloat(clusters.z(cluster));
  }
}
