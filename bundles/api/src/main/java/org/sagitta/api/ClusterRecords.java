package org.sagitta.api;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Clusters held as the packed records that {@link Clusters#ofRecords} describes. */
final class ClusterRecords implements Clusters {
  private static final int ROW = 4;
  private static final int SECTOR = 6;
  private static final int X = 8;
  private static final int Y = 12;
  private static final int Z = 16;
  private static final int CHARGE = 20;

  private final Frame frame;
  private final ByteBuffer records;
  private final int size;

  ClusterRecords(Frame frame, ByteBuffer records) {
    if (records.remaining() % RECORD_BYTES != 0) {
      throw new IllegalArgumentException(
          records.remaining() + " bytes are no whole number of " + RECORD_BYTES + "-byte records");
    }
    this.frame = frame;
    this.records = records.slice().order(ByteOrder.LITTLE_ENDIAN);
    this.size = ClusterColumns.checkSize(records.remaining() / RECORD_BYTES);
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
    return records.getInt(index * RECORD_BYTES);
  }

  @Override
  public int sector(int index) {
    return records.getShort(index * RECORD_BYTES + SECTOR);
  }

  @Override
  public int row(int index) {
    return records.getShort(index * RECORD_BYTES + ROW);
  }

  @Override
  public float x(int index) {
    return records.getFloat(index * RECORD_BYTES + X);
  }

  @Override
  public float y(int index) {
    return records.getFloat(index * RECORD_BYTES + Y);
  }

  @Override
  public float z(int index) {
    return records.getFloat(index * RECORD_BYTES + Z);
  }

  @Override
  public float charge(int index) {
    return records.getFloat(index * RECORD_BYTES + CHARGE);
  }

  @Override
  public void copyWords(int first, int count, int[] words) {
    records.asIntBuffer().get(first * RECORD_WORDS, words, 0, count * RECORD_WORDS);
  }
}
