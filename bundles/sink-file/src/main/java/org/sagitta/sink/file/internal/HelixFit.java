package org.sagitta.sink.file.internal;

import java.util.Arrays;
import java.util.List;
import org.sagitta.api.tracking.Segment;

/**
 * The least-squares helix through a sector track's hits, at the first of them and in the sector's
 * frame. Sector trackers give only hits, and CATRACKL needs parameters. The fit knows nothing of
 * errors, scattering or energy loss.
 *
 * @param curvature d(sinPhi)/dx, in 1/cm
 */
record HelixFit(float x, float y, float z, float sinPhi, float tgl, float curvature) {
  /** The momentum in GeV/c of a circle with a radius of 1 cm in 1 T. */
  private static final double GEV_PER_TESLA_CM = 0.00299792458;

  /** Fits three hits or more, from the inside out. */
  static HelixFit of(List<Segment.Hit> hits) {
    Segment.Hit first = hits.get(0);
    Segment.Hit last = hits.get(hits.size() - 1);
    double chord = StrictMath.atan2(last.y() - first.y(), last.x() - first.x());
    double cos = StrictMath.cos(chord);
    double sin = StrictMath.sin(chord);

    // With u along the chord and v across it, v = a (u^2 + v^2) + b u + c is a circle or a line.
    double[] u = new double[hits.size()];
    double[] v = new double[hits.size()];
    double[] r2 = new double[hits.size()];
    double[] z = new double[hits.size()];
    for (int i = 0; i < u.length; i++) {
      double dx = hits.get(i).x() - first.x();
      double dy = hits.get(i).y() - first.y();
      u[i] = dx * cos + dy * sin;
      v[i] = dy * cos - dx * sin;
      r2[i] = dx * dx + dy * dy;
      z[i] = hits.get(i).z();
    }
    double uu = covariance(u, u);
    double ur = covariance(u, r2);
    double uv = covariance(u, v);
    double a = (covariance(r2, v) * uu - uv * ur) / (covariance(r2, r2) * uu - ur * ur);
    double b = (uv - a * ur) / uu;
    double c = mean(v) - a * mean(r2) - b * mean(u);
    double curvature = 2 * a / Math.sqrt(1 + b * b - 4 * a * c);
    double phi = chord + StrictMath.atan2(b, 1 - 2 * a * c);
    double y = first.y() + c / Math.sqrt(1 + b * b) / StrictMath.cos(phi);

    double[] path = new double[hits.size()];
    Arrays.setAll(path, i -> arc(Math.sqrt(r2[i]), curvature));
    double tgl = covariance(path, z) / covariance(path, path);
    return new HelixFit(
        first.x(),
        (float) y,
        (float) (mean(z) - tgl * mean(path)),
        (float) StrictMath.sin(phi),
        (float) tgl,
        (float) curvature);
  }

  /** Returns charge / pT in a field, or 0 with none. */
  float qPt(float bz) {
    return bz == 0 ? 0 : (float) (-curvature / (bz * GEV_PER_TESLA_CM));
  }

  /** The series of the arc sine, which is good to 0.2 % over a quarter of a circle. */
  private static double arc(double chord, double curvature) {
    double s2 = chord * chord * curvature * curvature / 4;
    return chord * (1 + s2 * (1 / 6.0 + s2 * (3 / 40.0 + s2 * (5 / 112.0 + s2 * 35 / 1152.0))));
  }

  private static double mean(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / values.length;
  }

  private static double covariance(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum / first.length - mean(first) * mean(second);
  }
}
