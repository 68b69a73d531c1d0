package org.sagitta.reader.file.internal.alice;

import java.util.Arrays;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.clusters.Order;

/** The readout partitions of Runs 1 and 2, by which the HLT cuts up a sector and names clusters. */
public final class Partitions {
  static final int COUNT = 6;
  static final int ROWS = 159;

  private static final int[] FIRST_ROW = {0, 30, 63, 91, 117, 140, ROWS};
  private static final int SECTOR_SHIFT = 25;
  private static final int PARTITION_SHIFT = 22;

  /** A cluster's number in its partition must stay below this. */
  static final int MAX_CLUSTERS = 1 << PARTITION_SHIFT;

  private Partitions() {}

  /** Returns whether a detector has the sectors and rows that the HLT's blocks assume. */
  public static boolean divide(Detector detector) {
    return detector.sectors() == SectorRecords.SECTORS && detector.rows().size() == ROWS;
  }

  /** Returns a partition's first row; that of partition 6 is the number of rows. */
  static int firstRow(int partition) {
    return FIRST_ROW[partition];
  }

  static int ofRow(int row) {
    int found = Arrays.binarySearch(FIRST_ROW, row);
    return found >= 0 ? found : -found - 2;
  }

  static int clusterId(int sector, int partition, int number) {
    return sector << SECTOR_SHIFT | partition << PARTITION_SHIFT | number;
  }

  static int sectorOf(int clusterId) {
    return clusterId >>> SECTOR_SHIFT;
  }

  /** Names the clusters of a partition, which lie between two places of an order, in turn. */
  static void number(int sector, int partition, Order order, int start, int end, int[] ids) {
    if (end - start > MAX_CLUSTERS) {
      throw new IllegalArgumentException(
          "an HLT block holds at most " + MAX_CLUSTERS + " clusters, not " + (end - start));
    }
    for (int place = start; place < end; place++) {
      ids[order.index(place)] = clusterId(sector, partition, place - start);
    }
  }
}
