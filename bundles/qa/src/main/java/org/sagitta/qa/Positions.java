package org.sagitta.qa;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.settings.Corrector;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.TrackingSettings;

/** An event's calibrated clusters in the global frame, whichever frame they came in. */
final class Positions {
  /** A place in the global frame. */
  record Point(double x, double y, double z) {
    double azimuth() {
      return StrictMath.atan2(y, x);
    }
  }

  private final float[] point = new float[3];
  private final Corrector corrector;
  private final Clusters clusters;
  private final ClusterIndex index;
  private final boolean local;
  private final double[] cosAlpha;
  private final double[] sinAlpha;

  Positions(Clusters clusters, TrackingSettings settings) {
    Detector detector = settings.detector();
    corrector = settings.corrector();
    this.clusters = clusters;
    index = new ClusterIndex(clusters);
    local = clusters.frame() == Frame.LOCAL;
    double[] alpha = IntStream.range(0, detector.sectors()).mapToDouble(detector::alpha).toArray();
    cosAlpha = Arrays.stream(alpha).map(StrictMath::cos).toArray();
    sinAlpha = Arrays.stream(alpha).map(StrictMath::sin).toArray();
  }

  Clusters clusters() {
    return clusters;
  }

  /** Returns the index of a cluster, or {@link ClusterIndex#ABSENT}. */
  int indexOf(int id) {
    return index.indexOf(id);
  }

  /** Returns the cosine of the angle by which the frame of a cluster's sector is turned. */
  double cosAlpha(int cluster) {
    return cosAlpha[clusters.sector(cluster)];
  }

  double sinAlpha(int cluster) {
    return sinAlpha[clusters.sector(cluster)];
  }

  /** Returns a cluster's place. It is calibrated in its sector's frame, as the tracker does it. */
  Point at(int cluster) {
    double cos = cosAlpha(cluster);
    double sin = sinAlpha(cluster);
    float x = clusters.x(cluster);
    float y = clusters.y(cluster);
    point[0] = local ? x : (float) (x * cos + y * sin);
    point[1] = local ? y : (float) (y * cos - x * sin);
    point[2] = clusters.z(cluster);
    corrector.correct(clusters.sector(cluster), clusters.row(cluster), point);
    return new Point(point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos, point[2]);
  }
}
