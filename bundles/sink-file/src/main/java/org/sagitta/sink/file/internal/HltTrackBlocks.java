package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Track;
import org.sagitta.api.delivery.Outcome;

/** Writes each event's merged tracks as one HLTTRACK block, which is ALICE's AliHLTTracksData. */
final class HltTrackBlocks implements EventOutput {
  private static final int NO_FLAGS = 0;

  private final BlockWriter out;

  HltTrackBlocks(OutputStream stream) {
    out = new BlockWriter(stream);
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    if (outcome instanceof Outcome.Tracked event) {
      GlobalClusters clusters = new GlobalClusters(event);
      out.int32(event.tracks().size());
      int id = 0;
      for (Track track : event.tracks()) {
        write(track, id++, clusters);
      }
    } else {
      out.int32(0);
    }
    out.flush();
  }

  private void write(Track track, int id, GlobalClusters clusters) throws IOException {
    out.float32(track.alpha()).float32(track.x()).float32(track.y()).float32(track.z());
    out.float32(track.sinPhi()).float32(track.tgl()).float32(track.qPt());
    for (int row = 0; row < Track.PARAMETERS; row++) {
      for (int column = 0; column <= row; column++) {
        out.float32(track.covariance(row, column));
      }
    }
    writeLastPoint(track, clusters);
    out.int32(id).int32(NO_FLAGS).int32(track.clusterCount());
    for (IntBuffer ids = track.clusterIds(); ids.hasRemaining(); ) {
      out.int32(ids.get());
    }
  }

  /** Writes the cluster in the outermost row, in the track's frame. */
  private void writeLastPoint(Track track, GlobalClusters clusters) throws IOException {
    int last = ClusterIndex.ABSENT;
    int lastRow = 0;
    for (int index : clusters.indicesOf(track)) {
      if (clusters.given.row(index) >= lastRow) {
        last = index;
        lastRow = clusters.given.row(index);
      }
    }
    if (last == ClusterIndex.ABSENT) {
      out.float32(Float.NaN).float32(Float.NaN).float32(Float.NaN);
      return;
    }
    double cos = StrictMath.cos(track.alpha());
    double sin = StrictMath.sin(track.alpha());
    out.float32((float) (clusters.x(last) * cos + clusters.y(last) * sin));
    out.float32((float) (clusters.y(last) * cos - clusters.x(last) * sin));
    out.float32(clusters.given.z(last));
  }
}
