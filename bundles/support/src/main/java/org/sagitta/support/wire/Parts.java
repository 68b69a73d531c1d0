package org.sagitta.support.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.tracking.Segment;

/** The layouts of the parts of events and results. */
final class Parts {
  private static final int HIT_BYTES = 20;

  /** Clusters that are copied at once; they fit the first-level cache. */
  private static final int CHUNK = 512;

  private Parts() {}

  static void write(WireWriter out, EventId id) {
    out.int64(id.run()).int64(id.number()).int64(id.timestamp()).bytes(id.header());
  }

  static EventId id(WireReader in) throws WireException {
    return new EventId(in.int64(), in.int64(), in.int64(), in.bytes());
  }

  static void write(WireWriter out, Clusters clusters) {
    out.flag(clusters.frame() == Frame.GLOBAL).int32(clusters.size());
    ByteBuffer records = out.room((long) clusters.size() * Clusters.RECORD_BYTES);
    int[] words = new int[Math.min(clusters.size(), CHUNK) * Clusters.RECORD_WORDS];
    for (int first = 0; first < clusters.size(); first += CHUNK) {
      int count = Math.min(CHUNK, clusters.size() - first);
      clusters.copyWords(first, count, words);
      records.asIntBuffer().put(words, 0, count * Clusters.RECORD_WORDS);
      records.position(records.position() + count * Clusters.RECORD_BYTES);
    }
  }

  static Clusters clusters(WireReader in) throws WireException {
    Frame frame = in.choice("the frame", 2) == 0 ? Frame.LOCAL : Frame.GLOBAL;
    int size = in.count(Clusters.RECORD_BYTES);
    if (size > Clusters.MAX_SIZE) {
      throw in.damage("an event has at most " + Clusters.MAX_SIZE + " clusters, not " + size);
    }
    return Clusters.ofRecords(frame, in.take(size * Clusters.RECORD_BYTES));
  }

  static void write(WireWriter out, Tracks tracks) {
    Tracks.Diagnostics notes = tracks.diagnostics();
    out.flag(notes.ptMeasured()).int32(notes.cappedSearches()).int32(notes.failedFits());
    out.list(tracks.vertex().stream().toList(), Parts::write);
    out.int32(Tracks.VALUES_PER_TRACK).int32(tracks.size());
    long ids = tracks.stream().mapToLong(Track::clusterCount).sum();
    ByteBuffer bytes =
        out.room(((Tracks.VALUES_PER_TRACK + 1L) * tracks.size() + 1 + ids) * Integer.BYTES);
    for (Track track : tracks) {
      bytes.asFloatBuffer().put(track.values());
      bytes.position(bytes.position() + Tracks.VALUES_PER_TRACK * Float.BYTES);
    }
    tracks.forEach(track -> bytes.putInt(track.clusterCount()));
    bytes.putInt((int) ids);
    for (Track track : tracks) {
      bytes.asIntBuffer().put(track.clusterIds());
      bytes.position(bytes.position() + track.clusterCount() * Integer.BYTES);
    }
  }

  static Tracks tracks(WireReader in) throws WireException {
    var notes = new Tracks.Diagnostics(in.flag(), in.int32(), in.int32());
    Optional<Vertex> vertex = in.list(Parts::vertex).stream().findFirst();
    int perTrack = in.int32();
    if (perTrack != Tracks.VALUES_PER_TRACK) {
      throw in.damage(
          "a track has " + Tracks.VALUES_PER_TRACK + " values in this Sagitta, not " + perTrack);
    }
    int size = in.count(perTrack * Float.BYTES);
    float[] values = new float[size * perTrack];
    in.take(values.length * Float.BYTES).asFloatBuffer().get(values);
    int[] offsets = new int[size + 1];
    for (int track = 0; track < size; track++) {
      int count = in.choice("a track's count of clusters", Integer.MAX_VALUE - offsets[track]);
      offsets[track + 1] = offsets[track] + count;
    }
    int[] ids = new int[in.count(Integer.BYTES)];
    if (ids.length != offsets[size]) {
      throw in.damage("the tracks have " + offsets[size] + " clusters, not " + ids.length);
    }
    in.take(ids.length * Integer.BYTES).asIntBuffer().get(ids);
    Tracks tracks = new Tracks(values, offsets, ids, notes);
    return vertex.map(tracks::withVertex).orElse(tracks);
  }

  private static void write(WireWriter out, Vertex vertex) {
    out.float32(vertex.x()).float32(vertex.y()).float32(vertex.z());
    out.float32(vertex.xError()).float32(vertex.yError()).float32(vertex.zError());
    out.int32(vertex.tracks());
  }

  private static Vertex vertex(WireReader in) throws WireException {
    return new Vertex(
        in.float32(),
        in.float32(),
        in.float32(),
        in.float32(),
        in.float32(),
        in.float32(),
        in.int32());
  }

  static void write(WireWriter out, Segment segment) {
    out.int32(segment.sector()).int32(segment.hits().size());
    for (Segment.Hit hit : segment.hits()) {
      out.int32(hit.id()).int32(hit.row()).float32(hit.x()).float32(hit.y()).float32(hit.z());
    }
  }

  static Segment segment(WireReader in) throws WireException {
    int sector = in.int32();
    List<Segment.Hit> hits = new ArrayList<>();
    for (int left = in.count(HIT_BYTES); left > 0; left--) {
      hits.add(new Segment.Hit(in.int32(), in.int32(), in.float32(), in.float32(), in.float32()));
    }
    return new Segment(sector, hits);
  }
}
