package org.sagitta.sink.file.internal;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.Track;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.settings.Detector;

/** The clusters that came with an event's tracks: found by their ids, and in the global frame. */
final class GlobalClusters {
  final Clusters given;
  private final ClusterIndex index;

  /** Of the angle by which each sector's clusters are turned. */
  private final double[] cos;

  private final double[] sin;

  GlobalClusters(Outcome.Tracked event) {
    given = event.clusters();
    index = new ClusterIndex(given);
    Detector detector = event.admission().settings().detector();
    cos = new double[detector.sectors()];
    sin = new double[detector.sectors()];
    for (int sector = 0; sector < cos.length; sector++) {
      double alpha = given.frame() == Frame.LOCAL ? detector.alpha(sector) : 0;
      cos[sector] = StrictMath.cos(alpha);
      sin[sector] = StrictMath.sin(alpha);
    }
  }

  /**
   * Returns the indices of a track's clusters, but for those that the event came without. Looking
   * them up in one go lets the cache misses overlap.
   */
  int[] indicesOf(Track track) {
    IntBuffer ids = track.clusterIds();
    int[] indices = new int[ids.remaining()];
    int found = 0;
    while (ids.hasRemaining()) {
      indices[found] = index.indexOf(ids.get());
      found += indices[found] == ClusterIndex.ABSENT ? 0 : 1;
    }
    return Arrays.copyOf(indices, found);
  }

  double x(int cluster) {
    int sector = given.sector(cluster);
    return given.x(cluster) * cos[sector] - given.y(cluster) * sin[sector];
  }

  double y(int cluster) {
    int sector = given.sector(cluster);
    return given.x(cluster) * sin[sector] + given.y(cluster) * cos[sector];
  }
}
