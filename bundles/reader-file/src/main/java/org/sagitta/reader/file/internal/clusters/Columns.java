package org.sagitta.reader.file.internal.clusters;

import java.util.Arrays;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.support.input.BadInput;

/** The arrays that a format fills with one event, and later with another. */
public final class Columns {
  /** Tracking takes several times the clusters' own memory, so more could never be tracked. */
  private static final long HEAP_LIMIT =
      Runtime.getRuntime().maxMemory() / 3 / Clusters.RECORD_BYTES;

  private static final int LIMIT = (int) Math.min(Clusters.MAX_SIZE, HEAP_LIMIT);

  short[] sector = {};
  short[] row = {};
  float[] x = {};
  float[] y = {};
  float[] z = {};
  private int[] id = {};
  private float[] charge = {};
  private int size;

  /** Refuses an event that is past the limit. */
  public static void checkLimit(long clusters) {
    if (clusters > Clusters.MAX_SIZE) {
      throw new BadInput("the event has more than " + Clusters.MAX_SIZE + " clusters");
    }
  }

  /** Refuses an event that is past the limit, or too large for the heap. */
  public static void checkSize(long clusters) {
    checkLimit(clusters);
    if (clusters > LIMIT) {
      throw heapIsFull(LIMIT);
    }
  }

  private static BadInput heapIsFull(int clusters) {
    return new BadInput(
        "the event has more than %s clusters, which do not fit in the Java heap; raise -Xmx"
            .formatted(clusters));
  }

  Columns cleared() {
    size = 0;
    return this;
  }

  public int size() {
    return size;
  }

  /** Makes room, while empty, for an event of known size and for one that is a little larger. */
  public void reserve(long clusters) {
    checkSize(clusters);
    if (clusters > charge.length) {
      resize(0);
      resize((int) Math.min(LIMIT, clusters + clusters / 32));
    }
  }

  public void add(int id, int sector, int row, float x, float y, float z, float charge) {
    int index = size;
    if (index == this.charge.length) {
      checkSize(index + 1L);
      resize(Math.min(LIMIT, index + index / 2 + 4096));
    }
    this.id[index] = id;
    this.sector[index] = (short) sector;
    this.row[index] = (short) row;
    this.x[index] = x;
    this.y[index] = y;
    this.z[index] = z;
    this.charge[index] = charge;
    size = index + 1;
  }

  private void resize(int capacity) {
    try {
      id = Arrays.copyOf(id, capacity);
      sector = Arrays.copyOf(sector, capacity);
      row = Arrays.copyOf(row, capacity);
      x = Arrays.copyOf(x, capacity);
      y = Arrays.copyOf(y, capacity);
      z = Arrays.copyOf(z, capacity);
      charge = Arrays.copyOf(charge, capacity);
    } catch (OutOfMemoryError e) {
      // A large array that does not fit leaves the heap as it was, so only this event fails.
      resize(0);
      throw heapIsFull(Math.max(size, capacity * 2 / 3));
    }
  }

  /** Returns a view of the clusters so far. */
  public Clusters view(Frame frame) {
    return Clusters.ofArrays(frame, size, sector, row, x, y, z).withIds(id).withCharges(charge);
  }
}
