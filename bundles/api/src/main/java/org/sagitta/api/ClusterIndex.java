package org.sagitta.api;

/**
 * Finds clusters by the ids that tracks carry. Making one takes a pass over the clusters, and a
 * look-up takes constant time. Any thread may call.
 */
public final class ClusterIndex {
  /** What {@link #indexOf} returns for an id that no cluster has. */
  public static final int ABSENT = -1;

  /** 2^32 divided by the golden ratio, which spreads runs of ids over the whole table. */
  private static final int SPREAD = 0x9E3779B9;

  private final Clusters clusters;

  /** A table of each cluster's index plus one; empty where ids are the indices themselves. */
  private final int[] slots;

  /** Whether all ids are small enough to be their own slots, which saves most cache misses. */
  private final boolean direct;

  /** Indexes clusters. Of several with one id, the first is found. */
  public ClusterIndex(Clusters clusters) {
    this.clusters = clusters;
    long largest = -1;
    boolean idsAreIndices = true;
    for (int index = 0; index < clusters.size(); index++) {
      largest = Math.max(largest, Integer.toUnsignedLong(clusters.id(index)));
      idsAreIndices &= clusters.id(index) == index;
    }
    int hashed = 4 * Integer.highestOneBit(clusters.size());
    direct = largest < hashed;
    if (idsAreIndices) {
      slots = new int[0];
      return;
    }
    slots = new int[direct ? (int) largest + 1 : hashed];
    for (int index = 0; index < clusters.size(); index++) {
      int slot = slotOf(clusters.id(index));
      if (slots[slot] == 0) {
        slots[slot] = index + 1;
      }
    }
  }

  /** Returns the index of the cluster with an id, or {@link #ABSENT}. */
  public int indexOf(int id) {
    if (slots.length == 0) {
      return id >= 0 && id < clusters.size() ? id : ABSENT;
    }
    return direct && (id < 0 || id >= slots.length) ? ABSENT : slots[slotOf(id)] - 1;
  }

  /** Returns the slot that has an id, or else the free one where it belongs. */
  private int slotOf(int id) {
    if (direct) {
      return id;
    }
    int mask = slots.length - 1;
    int slot = (id * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
    while (slots[slot] != 0 && clusters.id(slots[slot] - 1) != id) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
