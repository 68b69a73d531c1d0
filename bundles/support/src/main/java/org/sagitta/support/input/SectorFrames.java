package org.sagitta.support.input;

import java.util.stream.IntStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.settings.Detector;

/** Turns positions between the global frame and the sectors', rounding as the tracker does. */
public final class SectorFrames {
  private final float[] cos;
  private final float[] sin;

  /** Takes the sectors of a detector. */
  public SectorFrames(Detector detector) {
    cos = new float[detector.sectors()];
    sin = new float[detector.sectors()];
    for (int sector = 0; sector < cos.length; sector++) {
      cos[sector] = (float) StrictMath.cos(detector.alpha(sector));
      sin[sector] = (float) StrictMath.sin(detector.alpha(sector));
    }
  }

  /** Returns whether there is such a sector. */
  public boolean has(int sector) {
    return sector >= 0 && sector < cos.length;
  }

  /** Returns the x of a global position in a sector's frame. */
  public float localX(int sector, float x, float y) {
    return x * cos[sector] + y * sin[sector];
  }

  /** Returns the y of a global position in a sector's frame. */
  public float localY(int sector, float x, float y) {
    return y * cos[sector] - x * sin[sector];
  }

  /**
   * Returns clusters in a frame: a copy, unless they are in it already.
   *
   * @throws IllegalArgumentException if a cluster's sector does not exist
   */
  public Clusters turn(Clusters clusters, Frame frame) {
    if (clusters.frame() == frame) {
      return clusters;
    }
    int size = clusters.size();
    short[] sectors = new short[size];
    short[] rows = new short[size];
    float[] x = new float[size];
    float[] y = new float[size];
    float[] z = new float[size];
    float[] charges = new float[size];
    // To turn backwards is to turn the mirror image forwards.
    float mirror = frame == Frame.LOCAL ? 1 : -1;
    for (int i = 0; i < size; i++) {
      int sector = clusters.sector(i);
      if (!has(sector)) {
        throw new IllegalArgumentException(
            "cluster %s: sector %s is outside 0..%s".formatted(i, sector, cos.length - 1));
      }
      sectors[i] = (short) sector;
      rows[i] = (short) clusters.row(i);
      x[i] = localX(sector, clusters.x(i), mirror * clusters.y(i));
      y[i] = mirror * localY(sector, clusters.x(i), mirror * clusters.y(i));
      z[i] = clusters.z(i);
      charges[i] = clusters.charge(i);
    }
    return Clusters.ofArrays(frame, size, sectors, rows, x, y, z)
        .withIds(IntStream.range(0, size).map(clusters::id).toArray())
        .withCharges(charges);
  }
}
