package org.sagitta.api;

import java.nio.ByteBuffer;

/**
 * The clusters of one event, in any order. Positions are in cm.
 *
 * <p>This is a view: nothing is copied. The caller keeps the memory and must not change it until
 * the event's tracks, or its failure, have come back. Any number of threads may read a view.
 */
public sealed interface Clusters permits ClusterColumns, ClusterRecords {
  /** The most clusters that one event may have: over twenty times a central ALICE collision. */
  int MAX_SIZE = 1 << 26;

  /** The size of one record of {@link #ofRecords}. */
  int RECORD_BYTES = 24;

  /** The same, in 32-bit words. */
  int RECORD_WORDS = RECORD_BYTES / Integer.BYTES;

  /** No clusters. */
  Clusters NONE = ofRecords(Frame.LOCAL, ByteBuffer.allocate(0));

  /**
   * Starts a view of the first {@code size} elements of parallel arrays. Each cluster's id is its
   * index and its charge is 0, until {@link ClusterColumns#withIds} and {@link
   * ClusterColumns#withCharges} say otherwise.
   *
   * @throws IllegalArgumentException if an array is too short, or size exceeds {@link #MAX_SIZE}
   */
  static ClusterColumns ofArrays(
      Frame frame, int size, short[] sector, short[] row, float[] x, float[] y, float[] z) {
    return new ClusterColumns(frame, size, sector, row, x, y, z, null, null);
  }

  /**
   * Views the remaining bytes of a direct or heap buffer as little-endian records: int32 id, int16
   * row, int16 sector, then float x, y, z and charge. The buffer's position and order stay as they
   * are.
   *
   * @throws IllegalArgumentException if the last record is cut short, or there are more than {@link
   *     #MAX_SIZE}
   */
  static Clusters ofRecords(Frame frame, ByteBuffer records) {
    return new ClusterRecords(frame, records);
  }

  /** Returns the frame of {@link #x} and {@link #y}. */
  Frame frame();

  /** Returns the number of clusters. */
  int size();

  /** Returns the caller's name for a cluster, which comes back in {@link Track#clusterIds}. */
  int id(int index);

  /** Returns a cluster's sector, counted from 0 with the side of positive z first. */
  int sector(int index);

  /** Returns a cluster's pad row, counted outwards from 0. */
  int row(int index);

  /** Returns a cluster's x. */
  float x(int index);

  /** Returns a cluster's y. */
  float y(int index);

  /** Returns a cluster's z. */
  float z(int index);

  /** Returns a cluster's charge in the caller's units, or 0 where there is none. */
  float charge(int index);

  /**
   * Copies some clusters to the start of an array, each as the six words of its {@link #ofRecords
   * record}. This is several times as fast as asking for each value.
   */
  void copyWords(int first, int count, int[] words);
}
