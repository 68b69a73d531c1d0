package org.sagitta.api.delivery;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.sagitta.api.EventId;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.tracking.Segment;

/**
 * An event's tracks as one block of little-endian bytes: int64 run and event number, int32 counts
 * of tracks and of sector tracks, then the tracks, the sector tracks and a trailer.
 *
 * <p>A track is the first 24 of its {@link Tracks#VALUES_PER_TRACK} floats, and a sector track is
 * its int32 sector. Each is followed by an int32 count of clusters and, if they are selected, so
 * many int32 ids.
 *
 * <p>The trailer is an int32 version, an int32 count of further floats for each track, those
 * floats, and the vertex: x, y, z, their errors and an int32 count of tracks, all 0 where there is
 * none.
 */
public final class TrackBlock {
  private static final int HEADER_BYTES = 24;
  private static final int VERSION = 1;
  private static final int FIT_VALUES = 24;
  private static final int FURTHER_VALUES = Tracks.VALUES_PER_TRACK - FIT_VALUES;
  private static final int TRAILER_BYTES = 36;
  private static final Vertex NO_VERTEX = new Vertex(0, 0, 0, 0, 0, 0, 0);

  private final Outcome.Tracked event;
  private final boolean withIds;

  /** Describes the block of an event, with or without the ids of its tracks' clusters. */
  public TrackBlock(Outcome.Tracked event, boolean withIds) {
    this.event = event;
    this.withIds = withIds;
  }

  /** Returns the block's size. */
  public long bytes() {
    long words =
        (Tracks.VALUES_PER_TRACK + 1L) * event.tracks().size() + 2L * event.segments().size();
    if (withIds) {
      words += event.tracks().stream().mapToLong(Track::clusterCount).sum();
      words += event.segments().stream().mapToLong(segment -> segment.hits().size()).sum();
    }
    return HEADER_BYTES + TRAILER_BYTES + words * Integer.BYTES;
  }

  /** Returns the block in a new buffer of just its size. */
  public ByteBuffer allocate() {
    return fill(ByteBuffer.allocate(Math.toIntExact(bytes())));
  }

  /**
   * Writes the block at a buffer's position, which moves past it, and returns a view of the block.
   *
   * @throws OutOfSpaceException if it would pass the buffer's limit; the buffer is then unchanged
   */
  public ByteBuffer writeTo(ByteBuffer buffer) throws OutOfSpaceException {
    long bytes = bytes();
    if (bytes > buffer.remaining()) {
      throw new OutOfSpaceException(event.admission().id().number(), bytes, buffer.remaining());
    }
    ByteBuffer block = fill(buffer.slice(buffer.position(), (int) bytes));
    buffer.position(buffer.position() + (int) bytes);
    return block;
  }

  private ByteBuffer fill(ByteBuffer block) {
    EventId id = event.admission().id();
    block.order(ByteOrder.LITTLE_ENDIAN).putLong(id.run()).putLong(id.number());
    block.putInt(event.tracks().size()).putInt(event.segments().size());
    event.tracks().forEach(track -> put(track, block));
    for (Segment segment : event.segments()) {
      block.putInt(segment.sector()).putInt(segment.hits().size());
      if (withIds) {
        segment.hits().forEach(hit -> block.putInt(hit.id()));
      }
    }
    putTrailer(block);
    return block.flip();
  }

  private void putTrailer(ByteBuffer block) {
    block.putInt(VERSION).putInt(FURTHER_VALUES);
    event.tracks().forEach(track -> put(track.values().position(FIT_VALUES), block));
    Vertex vertex = event.tracks().vertex().orElse(NO_VERTEX);
    block.putFloat(vertex.x()).putFloat(vertex.y()).putFloat(vertex.z());
    block.putFloat(vertex.xError()).putFloat(vertex.yError()).putFloat(vertex.zError());
    block.putInt(vertex.tracks());
  }

  private static void put(FloatBuffer values, ByteBuffer block) {
    while (values.hasRemaining()) {
      block.putFloat(values.get());
    }
  }

  private void put(Track track, ByteBuffer block) {
    put(track.values().limit(FIT_VALUES), block);
    block.putInt(track.clusterCount());
    for (IntBuffer ids = track.clusterIds(); withIds && ids.hasRemaining(); ) {
      block.putInt(ids.get());
    }
  }
}
