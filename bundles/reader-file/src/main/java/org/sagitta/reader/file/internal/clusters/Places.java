package org.sagitta.reader.file.internal.clusters;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Where each cluster stands in its file. Only the starts of evenly spaced runs take memory. */
public final class Places implements IntFunction<String> {
  private final String name;
  private final int step;
  private int[] firstIndex = new int[16];
  private long[] firstPosition = new long[16];
  private int runs;
  private long origin;

  /** Counts positions of some name, such as "line", that usually lie a step apart. */
  public Places(String name, int step) {
    this.name = name;
    this.step = step;
  }

  /** Counts the bytes of a file of records. */
  public static Places ofRecords(int recordBytes) {
    return new Places("byte offset", recordBytes);
  }

  /** Notes a cluster's position. Indices never fall, and one that is left out continues its run. */
  public void put(int index, long position) {
    long originOfRun = position - (long) index * step;
    if (runs > 0 && originOfRun == origin) {
      return;
    }
    if (runs > 0 && firstIndex[runs - 1] == index) {
      runs--;
    } else if (runs == firstIndex.length) {
      firstIndex = Arrays.copyOf(firstIndex, 2 * runs);
      firstPosition = Arrays.copyOf(firstPosition, 2 * runs);
    }
    firstIndex[runs] = index;
    firstPosition[runs++] = position;
    origin = originOfRun;
  }

  @Override
  public String apply(int index) {
    int found = Arrays.binarySearch(firstIndex, 0, runs, index);
    int run = found >= 0 ? found : -found - 2;
    return name + " " + (firstPosition[run] + (long) (index - firstIndex[run]) * step);
  }
}
