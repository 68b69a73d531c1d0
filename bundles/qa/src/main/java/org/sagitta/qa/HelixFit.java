package org.sagitta.qa;

import java.util.Arrays;
import org.sagitta.api.Track;

/**
 * The helix that fits a stiff track's clusters best, and their residuals along the pad rows.
 *
 * <p>A track's own parameters hold at its start, and scattering leads it away from their helix. So
 * the distances from that helix are fitted by a parabola across the track and by a line in z, which
 * to first order is the change to another helix.
 */
final class HelixFit {
  /** The curvature in 1/cm of a unit charge with 1 GeV/c in 1 tesla. */
  static final double CURVATURE = 0.00299792458;

  private final double tgl;

  /** For each cluster: the path to the helix' nearest point, and the way from there. */
  private final double[] path;

  private final double[] across;
  private final double[] above;

  /** For each cluster: the helix' direction against the normal of its pad row. */
  private final double[] sinPhi;

  private final double[] cosPhi;

  /** Fits the clusters with these indices. The curvature is positive for a turn to the left. */
  HelixFit(Track track, double curvature, int[] clusters, Positions positions) {
    tgl = track.tgl();
    path = new double[clusters.length];
    across = new double[clusters.length];
    above = new double[clusters.length];
    sinPhi = new double[clusters.length];
    cosPhi = new double[clusters.length];
    double cosAlpha = StrictMath.cos(track.alpha());
    double sinAlpha = StrictMath.sin(track.alpha());
    double startX = track.x() * cosAlpha - track.y() * sinAlpha;
    double startY = track.x() * sinAlpha + track.y() * cosAlpha;
    double localCos = Math.sqrt(1 - track.sinPhi() * track.sinPhi());
    double cos = localCos * cosAlpha - track.sinPhi() * sinAlpha;
    double sin = localCos * sinAlpha + track.sinPhi() * cosAlpha;
    for (int i = 0; i < clusters.length; i++) {
      int cluster = clusters[i];
      Positions.Point point = positions.at(cluster);
      double dx = point.x() - startX;
      double dy = point.y() - startY;
      double ahead = dx * cos + dy * sin;
      double left = dy * cos - dx * sin;
      double sinTurn = curvature * ahead;
      double cosTurn = 1 - curvature * left;
      double radii = Math.sqrt(sinTurn * sinTurn + cosTurn * cosTurn);
      across[i] = (2 * left - curvature * (ahead * ahead + left * left)) / (1 + radii);
      path[i] = arc(2 * ahead / (radii + cosTurn), curvature);
      above[i] = point.z() - track.z() - tgl * path[i];
      double headingX = (cosTurn * cos - sinTurn * sin) / radii;
      double headingY = (cosTurn * sin + sinTurn * cos) / radii;
      cosPhi[i] = headingX * positions.cosAlpha(cluster) + headingY * positions.sinAlpha(cluster);
      sinPhi[i] = headingY * positions.cosAlpha(cluster) - headingX * positions.sinAlpha(cluster);
    }
    removeParabolaAndLine();
  }

  /** Returns the arc between two tangents of a total length, by a Padé form of the arctangent. */
  private static double arc(double tangents, double curvature) {
    double tan2 = 0.25 * curvature * curvature * tangents * tangents;
    return tangents * (105 + 55 * tan2) / (105 + tan2 * (90 + 9 * tan2));
  }

  /** Projects out 1, the path and its square, each made orthogonal to those before it. */
  private void removeParabolaAndLine() {
    double[] constant = new double[path.length];
    Arrays.fill(constant, 1);
    double[] line = path.clone();
    remove(constant, line);
    double[] parabola = new double[path.length];
    Arrays.setAll(parabola, i -> line[i] * line[i]);
    remove(constant, parabola, across, above);
    remove(line, parabola, across, above);
    remove(parabola, across);
  }

  private static void remove(double[] shape, double[]... from) {
    double norm = dot(shape, shape);
    for (double[] values : from) {
      double amount = dot(shape, values) / norm;
      for (int i = 0; i < values.length; i++) {
        values[i] -= amount * shape[i];
      }
    }
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Returns a cluster's y less the helix' at the same x, in its sector's frame. */
  double residualY(int i) {
    return across[i] / cosPhi[i];
  }

  /** Returns the same for z. */
  double residualZ(int i) {
    return above[i] + tgl * sinPhi[i] * residualY(i);
  }
}
