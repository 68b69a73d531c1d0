package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.fromBits;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Likelihood;

/**
 * The cells of one slot's grid that a window covers. They are worked out in floats, so that it can
 * be done in lanes: adding 2²³ rounds a float to a whole number, which then stands in its lowest
 * bits.
 */
@KernelCode
public final class Cells {
  static final float WHOLE = 1 << 23;

  /** Beyond this, no hit would earn its keep. Fakes are then the lesser loss. */
  private static final float MAX_CROWDING = 1.5f;

  /** The hits in a cell at the dense spots where strangers are met, at some x in cm. */
  private static final float HITS_PER_CELL = 2.55f / Grid.CELLS_PER_HIT;

  private static final float AT_X = 85;

  /** The density of hits falls about as this power of x. */
  private static final float THINNING = 1.5f;

  /** The slot's layout, as in {@link Grid}. */
  public float stripScale;

  public float stripOrigin;
  public float strips;
  public float binScale;
  public float binOrigin;
  public float bins;

  /**
   * The logarithm of its density of hits, at that x, over that against which a window weighs them.
   */
  public float logDensity;

  public int firstCell;
  public int rowStride;
  public int stride;
  public int stripCount;

  /** The strips that are covered, and the bins in the near and in the far row, ends included. */
  public float firstStrip;

  public float lastStrip;
  public float nearLow;
  public float nearHigh;
  public float farLow;
  public float farHigh;

  /** The box that is searched: its first cell, its bins, and the cells up to its last strip. */
  public int boxStart;

  public int boxBins;
  public int boxSpan;

  /** Takes up a slot's layout. */
  public void enter(int slot, Grid grid) {
    stripScale = fromBits(grid.get(slot, Grid.STRIP_SCALE));
    stripOrigin = fromBits(grid.get(slot, Grid.STRIP_ORIGIN));
    stripCount = grid.get(slot, Grid.STRIPS);
    strips = stripCount;
    binScale = fromBits(grid.get(slot, Grid.BIN_SCALE));
    binOrigin = fromBits(grid.get(slot, Grid.BIN_ORIGIN));
    bins = grid.get(slot, Grid.BINS);
    float density = stripScale * binScale * (HITS_PER_CELL / AT_X);
    logDensity = Likelihood.roughLog(density / Window.STRANGER_DENSITY);
    firstCell = grid.get(slot, Grid.FIRST_CELL);
    rowStride = grid.get(slot, Grid.ROW_STRIDE);
    stride = grid.get(slot, Grid.BINS);
  }

  /** Returns the same logarithm at another x. */
  public float crowding(float x) {
    return min(logDensity - THINNING * Likelihood.logNearOne(x * (1 / AT_X)), MAX_CROWDING);
  }

  /** Returns the cell of a hit of this slot. */
  public int cellOf(int hit, Hits hits, Geometry geometry) {
    int row = hits.row(hit);
    return cell(row, strip(hits.y(hit) * geometry.inverseX(row)), bin(hits.z(hit)));
  }

  /** Returns the number that a hit would have if the hits of its cell were in order. */
  public int rankOf(int hit, Hits hits, Grid grid, Geometry geometry) {
    int cell = cellOf(hit, hits, geometry);
    int rank = grid.cells()[cell];
    for (int other = grid.cells()[cell]; other < grid.cells()[cell + 1]; other++) {
      rank += other != hit && hits.precedes(other, hit) ? 1 : 0;
    }
    return rank;
  }

  /** Makes the box of the cells around a point of a row. */
  public void surround(int row, float y, float z, float reachY, float reachZ, Geometry geometry) {
    int strip = strip((y - reachY) * geometry.inverseX(row));
    int bin = bin(z - reachZ);
    boxStart = cell(row, strip, bin);
    boxBins = bin(z + reachZ) - bin + 1;
    boxSpan = (strip((y + reachY) * geometry.inverseX(row)) - strip) * stride;
  }

  /** Covers a window in two rows, which lie half a step before and behind some nominal x. */
  public void cover(Window window, float inverseX, float halfStep) {
    float tan = window.y * inverseX;
    float strip = tan * stripScale + stripOrigin;
    float wide = (window.reachY + abs(halfStep * (window.slopeY - tan))) * inverseX * stripScale;
    firstStrip = round(strip - wide, strips);
    lastStrip = round(strip + wide, strips);
    float bin = window.z * binScale + binOrigin;
    float high = window.reachZ * binScale;
    float climb = halfStep * window.slopeZ * binScale;
    nearLow = round(bin - climb - high, bins);
    nearHigh = round(bin - climb + high, bins);
    farLow = round(bin + climb - high, bins);
    farHigh = round(bin + climb + high, bins);
  }

  /** Makes the box of the strips that are covered, and of a range of bins, in one row. */
  public void open(int row, float low, float high) {
    boxStart = firstCovered(row, low);
    boxBins = count(low, high);
    boxSpan = (count(firstStrip, lastStrip) - 1) * stride;
  }

  /** Returns the cell of a bin in the first strip that is covered. */
  int firstCovered(int row, float bin) {
    return cell(row, whole(firstStrip), whole(bin));
  }

  /** Returns the length of a range of strips or bins. */
  static int count(float first, float last) {
    return bits(last) - bits(first) + 1;
  }

  private int cell(int row, int strip, int bin) {
    return firstCell + row * rowStride + strip * stride + bin;
  }

  /** The outer strips reach to infinity, and so do the outer bins. */
  private int strip(float yOverX) {
    return toIndex(yOverX * stripScale + stripOrigin, stripCount - 1);
  }

  private int bin(float z) {
    return toIndex(z * binScale + binOrigin, stride - 1);
  }

  /** Rounds down, to one of so many whole numbers from 0 on. */
  private static float round(float value, float count) {
    return min(max(value, 0.5f), count - 0.5f) + (WHOLE - 0.5f);
  }

  static int whole(float rounded) {
    return bits(rounded) - bits(WHOLE);
  }
}
