package org.sagitta.api.delivery;

import java.nio.IntBuffer;
import java.util.BitSet;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.tracking.Segment;

/** Copies of an event's clusters, which outlast the reader's memory. They keep their order. */
final class ClusterCopies {
  private ClusterCopies() {}

  static Clusters all(Clusters event) {
    BitSet all = new BitSet();
    all.set(0, event.size());
    return copy(event, all);
  }

  static Clusters onTracks(Clusters event, Outcome.Tracked tracked) {
    ClusterIndex index = new ClusterIndex(event);
    BitSet used = new BitSet(event.size());
    for (Track track : tracked.tracks()) {
      for (IntBuffer ids = track.clusterIds(); ids.hasRemaining(); ) {
        mark(used, index.indexOf(ids.get()));
      }
    }
    for (Segment segment : tracked.segments()) {
      segment.hits().forEach(hit -> mark(used, index.indexOf(hit.id())));
    }
    return copy(event, used);
  }

  private static void mark(BitSet used, int index) {
    if (index != ClusterIndex.ABSENT) {
      used.set(index);
    }
  }

  private static Clusters copy(Clusters event, BitSet chosen) {
    int size = chosen.cardinality();
    int[] id = new int[size];
    short[] sector = new short[size];
    short[] row = new short[size];
    float[] x = new float[size];
    float[] y = new float[size];
    float[] z = new float[size];
    float[] charge = new float[size];
    int from = -1;
    for (int to = 0; to < size; to++) {
      from = chosen.nextSetBit(from + 1);
      id[to] = event.id(from);
      sector[to] = (short) event.sector(from);
      row[to] = (short) event.row(from);
      x[to] = event.x(from);
      y[to] = event.y(from);
      z[to] = event.z(from);
      charge[to] = event.charge(from);
    }
    return Clusters.ofArrays(event.frame(), size, sector, row, x, y, z)
        .withIds(id)
        .withCharges(charge);
  }
}
