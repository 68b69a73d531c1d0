package org.sagitta.api;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Clusters held in parallel arrays. {@link Clusters#ofArrays} makes them. */
public final class ClusterColumns implements Clusters {
  private final Frame frame;
  private final int size;
  private final short[] sector;
  private final short[] row;
  private final float[] x;
  private final float[] y;
  private final float[] z;
  private final int @Nullable [] id;
  private final float @Nullable [] charge;

  ClusterColumns(
      Frame frame,
      int size,
      short[] sector,
      short[] row,
      float[] x,
      float[] y,
      float[] z,
      int @Nullable [] id,
      float @Nullable [] charge) {
    this.frame = frame;
    this.size = checkSize(size);
    this.sector = column("sector", sector);
    this.row = column("row", row);
    this.x = column("x", x);
    this.y = column("y", y);
    this.z = column("z", z);
    this.id = id;
    this.charge = charge;
  }

  static int checkSize(int size) {
    if (size < 0 || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "an event has 0 to " + MAX_SIZE + " clusters, not " + size);
    }
    return size;
  }

  private <A> A column(String name, A array) {
    int length = Array.getLength(array);
    if (length < size) {
      throw new IllegalArgumentException(
          "the array " + name + " has " + length + " elements for " + size + " clusters");
    }
    return array;
  }

  /** Returns the same clusters with the caller's own ids. */
  public ClusterColumns withIds(int[] ids) {
    return new ClusterColumns(frame, size, sector, row, x, y, z, column("ids", ids), charge);
  }

  /** Returns the same clusters with charges. */
  public ClusterColumns withCharges(float[] charges) {
    return new ClusterColumns(frame, size, sector, row, x, y, z, id, column("charges", charges));
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int id(int index) {
    return id == null ? index : id[index];
  }

  @Override
  public int sector(int index) {
    return sector[index];
  }

  @Override
  public int row(int index) {
    return row[index];
  }

  @Override
  public float x(int index) {
    return x[index];
  }

  @Override
  public float y(int index) {
    return y[index];
  }

  @Override
  public float z(int index) {
    return z[index];
  }

  @Override
  public float charge(int index) {
    return charge == null ? 0 : charge[index];
  }

  @Override
  public void copyWords(int first, int count, int[] words) {
    for (int index = first, to = 0; index < first + count; index++, to += RECORD_WORDS) {
      words[to] = id(index);
      words[to + 1] = sector[index] << Short.SIZE | Short.toUnsignedInt(row[index]);
      words[to + 2] = Float.floatToRawIntBits(x[index]);
      words[to + 3] = Float.floatToRawIntBits(y[index]);
      words[to + 4] = Float.floatToRawIntBits(z[index]);
      words[to + 5] = Float.floatToRawIntBits(charge(index));
    }
  }
}
