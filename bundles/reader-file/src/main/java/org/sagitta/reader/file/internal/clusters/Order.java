package org.sagitta.reader.file.internal.clusters;

import java.util.function.IntUnaryOperator;

/** Indices sorted into bins by a stable counting sort. */
public final class Order {
  private final int[] indices;
  private final int[] starts;

  /** Sorts the indices below a size by the bin of each. */
  public Order(int size, int bins, IntUnaryOperator binOf) {
    int[] binOfIndex = new int[size];
    starts = new int[bins + 2];
    for (int index = 0; index < size; index++) {
      binOfIndex[index] = binOf.applyAsInt(index);
      starts[binOfIndex[index] + 2]++;
    }
    for (int bin = 2; bin < starts.length; bin++) {
      starts[bin] += starts[bin - 1];
    }
    indices = new int[size];
    for (int index = 0; index < size; index++) {
      indices[starts[binOfIndex[index] + 1]++] = index;
    }
  }

  /** Returns the first place of a bin, which is the end of the bin before it. */
  public int start(int bin) {
    return starts[bin];
  }

  /** Returns the number of indices in a bin. */
  public int count(int bin) {
    return starts[bin + 1] - starts[bin];
  }

  /** Returns the index at a place. */
  public int index(int place) {
    return indices[place];
  }
}
