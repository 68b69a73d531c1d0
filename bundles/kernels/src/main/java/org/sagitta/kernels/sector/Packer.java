package org.sagitta.kernels.sector;

import java.util.Arrays;
import java.util.List;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.InvalidClusterException;
import org.sagitta.api.device.Device;
import org.sagitta.api.settings.Corrector;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.kernels.language.Ops;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.HitsBuffers;

/** Gathers a part's clusters on the host, as calibrated hits in their sectors' frames. */
final class Packer {
  /** No coordinate of a TPC is this large, in cm. It keeps every square finite. */
  private static final float MAX_COORDINATE = 1e6f;

  /** A larger charge, like a negative one, is taken for none. It keeps every sum finite. */
  private static final float MAX_CHARGE = 1e20f;

  private int[] words = {};
  private final float[] point = new float[3];
  private int[] labels = {};
  private int[] rowStarts = {};

  /** Returns false if a cluster is invalid. */
  boolean pack(Part part, Census census, List<Clusters> events, TrackingSettings settings) {
    Detector detector = settings.detector();
    int rows = detector.rows().size();
    words = Scratch.atLeast(words, part.hits * Hits.SIZE);
    labels = Scratch.atLeast(labels, part.hits * Hits.LABELS);
    rowStarts = Scratch.atLeast(rowStarts, rows + 1);
    Arrays.fill(rowStarts, 0);
    for (int slot = part.firstSlot; slot < part.endSlot; slot++) {
      Clusters clusters = events.get(slot / detector.sectors());

      if (!packSlot(slot, part.firstHit, census, clusters, settings)) {
        return false;
      }
    }
    for (int row = 0; row < rows; row++) {
      rowStarts[row + 1] += rowStarts[row];
    }
    return true;
  }

  private boolean packSlot(
      int slot, int firstHit, Census census, Clusters clusters, TrackingSettings settings) {
    int sector = slot % settings.detector().sectors();
    double alpha = frameAngle(clusters, sector, settings.detector());

    float cos = (float) StrictMath.cos(alpha);
    float sin = (float) StrictMath.sin(alpha);
    int hit = census.firstHit(slot) - firstHit;
    for (int run = census.firstRun(slot); run < census.firstRun(slot + 1); run++) {
      if (!packRun(clusters, census.start(run), census.end(run), hit, slot, cos, sin, settings)) {
        return false;
      }
      hit += census.end(run) - census.start(run);
    }
    return true;
  }

  private boolean packRun(
      Clusters clusters,
      int from,
      int to,
      int firstHit,
      int slot,
      float cos,
      float sin,
      TrackingSettings settings) {
    int rows = settings.detector().rows().size();
    int sector = slot % settings.detector().sectors();
    Corrector corrector = settings.corrector();
    for (int index = from; index < to; index++) {
      int row = clusters.row(index);
      float x = clusters.x(index);
      float y = clusters.y(index);
      float z = clusters.z(index);
      if (row < 0 || row >= rows || !isCoordinate(x) || !isCoordinate(y) || !isCoordinate(z)) {
        return false;
      }
      point[0] = x * cos + y * sin;
      point[1] = y * cos - x * sin;
      point[2] = z;
      corrector.correct(sector, row, point);
      int hit = firstHit + index - from;
      words[hit * Hits.SIZE] = Ops.bits(point[0] + 0f); // adding 0 turns -0 into 0
      words[hit * Hits.SIZE + 1] = Ops.bits(point[1] + 0f);
      words[hit * Hits.SIZE + 2] = Ops.bits(point[2] + 0f);
      words[hit * Hits.SIZE + Hits.TAG] = Hits.freeTag(slot, row);
      float charge = clusters.charge(index);
      labels[hit * Hits.LABELS] = clusters.id(index);
      labels[hit * Hits.LABELS + 1] = charge > 0 && charge < MAX_CHARGE ? Ops.bits(charge) : 0;
      rowStarts[row + 1]++;
    }
    return true;
  }

  /** Returns the angle from the frame of some clusters to that of a sector. */
  static double frameAngle(Clusters clusters, int sector, Detector detector) {
    return clusters.frame() == Frame.GLOBAL ? detector.alpha(sector) : 0;
  }

  private static boolean isCoordinate(float value) {
    return Math.abs(value) < MAX_COORDINATE;
  }

  /** Throws for the first invalid cluster of a batch, if there is one. */
  static void check(List<Clusters> events, Detector detector) throws InvalidClusterException {
    for (Clusters clusters : events) {
      for (int index = 0; index < clusters.size(); index++) {
        checkRange(index, "sector", clusters.sector(index), detector.sectors());
        checkRange(index, "row", clusters.row(index), detector.rows().size());
        checkCoordinate(index, "x", clusters.x(index));
        checkCoordinate(index, "y", clusters.y(index));
        checkCoordinate(index, "z", clusters.z(index));
      }
    }
  }

  private static void checkRange(int index, String name, int value, int count)
      throws InvalidClusterException {
    if (value < 0 || value >= count) {
      throw new InvalidClusterException(
          index, name + " " + value + " is outside 0.." + (count - 1));
    }
  }

  private static void checkCoordinate(int index, String name, float value)
      throws InvalidClusterException {
    if (!isCoordinate(value)) {
      throw new InvalidClusterException(
          index, name + " is " + value + ", which is no position in cm");
    }
  }

  void upload(int hits, Device device, HitsBuffers to) {
    device.lend(words, to.words, hits * Hits.SIZE);
    device.lend(labels, to.labels, hits * Hits.LABELS);
  }

  /** Returns how many of the part's hits lie in the rows before this one. */
  int rowStart(int row) {
    return rowStarts[row];
  }
}
