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

  /** A hash table of each cluster's index plus one; empty where ids are the indices themselves. */
  private final int[] slots;

  /** Indexes clusters. Of several with one id, the first is found. */
  public ClusterIndex(Clusters clusters) {
    this.clusters = clusters;
    if (idsAreIndices(clusters)) {
      slots = new int[0];
      return;
    }
    slots = new int[4 * Integer.highestOneBit(clusters.size())];
    for (int index = 0; index < clusters.size(); index++) {
      int slot = slotOf(clusters.id(index));
      if (slots[slot] == 0) {
        slots[slot] = index + 1;
      }
    }
  }

  private static boolean idsAreIndices(Clusters clusters) {
    for (int index = 0; index < clusters.size(); index++) {
      if (clusters.id(index) != index) {
        return false;
      }
    }
    return true;
  }

  /** Returns the index of the cluster with an id, or {@link #ABSENT}. */
  public int indexOf(int id) {
    if (slots.length == 0) {
      return id >= 0 && id < clusters.size() ? id : ABSENT;
    }
    return slots[slotOf(id)] - 1;
  }

  /** Returns the slot that has an id, or else the free one where it belongs. */
  private int slotOf(int id) {
    int mask = slots.length - 1;
    int slot = (id * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
    while (slots[slot] != 0 && clusters.id(slots[slot] - 1) != id) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
