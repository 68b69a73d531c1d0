package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.fromBits;

import org.sagitta.kernels.language.KernelCode;

/**
 * The clusters of a batch, each in its sector's frame.
 *
 * @param words for each hit the bits of x, y and z, then its tag, so that one cache line serves all
 * @param labels for each hit the caller's name for it, then the bits of its charge
 */
@KernelCode
public record Hits(int[] words, int[] labels) {
  /** The words of one hit. */
  public static final int SIZE = 4;

  /** The labels of one hit. */
  public static final int LABELS = 2;

  /** Where the tag lies among them. It is that of a free hit, plus {@link #USED} on a segment. */
  public static final int TAG = 3;

  /** While tracklets compete for a free hit, its tag is this plus the best bid, which is lower. */
  public static final int CLAIMED = 1 << 29;

  /** Marks the tag of a hit on a segment. It outranks every claim. */
  public static final int USED = 3 << 29;

  private static final int ROW_BITS = 10;

  /** The most slots in a batch. Their numbers fit into a tag, and into the merger's keys. */
  public static final int MAX_SLOTS = 1 << 17;

  /** Returns the tag of a free hit, which says where it lies. */
  public static int freeTag(int slot, int row) {
    return slot << ROW_BITS | row;
  }

  /** Returns the slot in a tag that is no claim. */
  public static int slotOf(int tag) {
    return (tag & ~USED) >> ROW_BITS;
  }

  /** Returns the row in a tag that is no claim. */
  public static int rowOf(int tag) {
    return tag & ((1 << ROW_BITS) - 1);
  }

  /** Returns a hit's x. */
  public float x(int hit) {
    return fromBits(words[hit * SIZE]);
  }

  /** Returns a hit's y. */
  public float y(int hit) {
    return fromBits(words[hit * SIZE + 1]);
  }

  /** Returns a hit's z. */
  public float z(int hit) {
    return fromBits(words[hit * SIZE + 2]);
  }

  /** Returns the caller's name for a hit. */
  public int id(int hit) {
    return labels[hit * LABELS];
  }

  /** Returns a hit's charge, which is finite and not negative. */
  public float charge(int hit) {
    return fromBits(labels[hit * LABELS + 1]);
  }

  /**
   * Orders by z, y, x, id and charge, and so however the clusters arrived. The packer leaves no
   * negative zero. Hits that are alike in all these can stand in for each other.
   */
  public boolean precedes(int a, int b) {
    if (z(a) != z(b)) {
      return z(a) < z(b);
    }
    if (y(a) != y(b)) {
      return y(a) < y(b);
    }
    if (x(a) != x(b)) {
      return x(a) < x(b);
    }
    if (id(a) != id(b)) {
      return id(a) < id(b);
    }
    return charge(a) != charge(b) ? charge(a) < charge(b) : a < b;
  }

  /** Returns a hit's tag. */
  public int tag(int hit) {
    return words[hit * SIZE + TAG];
  }

  /** Sets a hit's tag. */
  public void setTag(int hit, int tag) {
    words[hit * SIZE + TAG] = tag;
  }

  /** Returns whether a hit is on a segment. */
  public boolean isUsed(int hit) {
    return tag(hit) >= USED;
  }

  /** Returns 1 for a hit on a segment, and else 0. */
  public int uses(int hit) {
    return tag(hit) >> 30;
  }

  /** Returns the tag that a hit has while it is free, unless it is claimed. */
  public int where(int hit) {
    return tag(hit) & ~USED;
  }

  /** Returns the slot of a hit that is not claimed. */
  public int slot(int hit) {
    return slotOf(tag(hit));
  }

  /** Returns the row of a hit that is not claimed. */
  public int row(int hit) {
    return rowOf(tag(hit));
  }
}
