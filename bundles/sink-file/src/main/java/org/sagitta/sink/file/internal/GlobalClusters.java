package org.sagitta.sink.file.internal;

import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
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

  /** Returns a cluster's index, or {@link ClusterIndex#ABSENT} if the event came without it. */
  int indexOf(int id) {
    return index.indexOf(id);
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
