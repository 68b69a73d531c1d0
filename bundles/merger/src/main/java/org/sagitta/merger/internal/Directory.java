package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.place;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;

/**
 * The ends that may have a partner. A shelf holds those of one event, one sector's angle and one
 * slice of z, sorted by tgl. A helix keeps its tgl, so a partner lies in a short range of a shelf.
 *
 * @param keys ascending; {@link #CLOSED} for an end at which the track leaves the detector
 * @param ends the end that has each key
 * @param points for each of them x, y, z, q/pT and its variance
 * @param shelves the place at which each shelf starts
 */
@KernelCode
record Directory(int[] keys, int[] ends, float[] points, int[] shelves) {
  static final int CLOSED = 0x7fffffff;
  static final int POINT_SIZE = 5;
  static final int SHELVES_PER_WEDGE = 32;

  private static final int TGL_BINS = 512;
  private static final float BINS_PER_TGL = 80;

  /** The slices run through both sides, since a track may cross the central electrode. */
  static int shelf(int slot, float z, Conditions conditions) {
    int wedge = conditions.event(slot) * conditions.wedges() + conditions.wedge(slot);
    float slice = (1 + z / conditions.driftLength()) * (0.5f * SHELVES_PER_WEDGE);
    return wedge * SHELVES_PER_WEDGE + toIndex(slice, SHELVES_PER_WEDGE - 1);
  }

  static int shelfOf(int key) {
    return key / TGL_BINS;
  }

  static int key(int shelf, float tgl) {
    return shelf * TGL_BINS + toIndex(tgl * BINS_PER_TGL + 0.5f * TGL_BINS, TGL_BINS - 1);
  }

  /** Returns the first place of a shelf whose tgl may be as large as this. */
  int first(int shelf, float tgl) {
    return find(key(shelf, tgl), shelves[shelf], shelves[shelf + 1]);
  }

  /** Returns whether a place lies on a shelf, with a key up to this one. */
  boolean holds(int place, int shelf, int lastKey) {
    return place < shelves[shelf + 1] && keys[place] <= lastKey;
  }

  void setPoint(int place, float x, float y, float z, float qPt, float varianceQPt) {
    points[place * POINT_SIZE] = x;
    points[place * POINT_SIZE + 1] = y;
    points[place * POINT_SIZE + 2] = z;
    points[place * POINT_SIZE + 3] = qPt;
    points[place * POINT_SIZE + 4] = varianceQPt;
  }

  float x(int place) {
    return points[place * POINT_SIZE];
  }

  float y(int place) {
    return points[place * POINT_SIZE + 1];
  }

  float z(int place) {
    return points[place * POINT_SIZE + 2];
  }

  float qPt(int place) {
    return points[place * POINT_SIZE + 3];
  }

  float varianceQPt(int place) {
    return points[place * POINT_SIZE + 4];
  }

  /** Returns the first place of a range whose key is not below a key, or the range's end. */
  private int find(int key, int from, int to) {
    int low = from;
    for (int left = to - from; left > 0; left = left >> 1) {
      int half = left >> 1;
      low += (left - half) & ((keys[low + half] - key) >> 31);
    }
    return low;
  }
}
