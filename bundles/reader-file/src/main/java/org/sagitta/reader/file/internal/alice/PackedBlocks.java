package org.sagitta.reader.file.internal.alice;

import static org.sagitta.reader.file.internal.alice.Partitions.ROWS;
import static org.sagitta.reader.file.internal.alice.SectorRecords.SECTORS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Encoding;
import org.sagitta.reader.file.internal.clusters.Order;
import org.sagitta.reader.file.internal.clusters.Places;
import org.sagitta.support.input.BadInput;

/**
 * An event's HLT blocks of the type CAINPACK, back to back. They are a sequence of rows, each a
 * 16-bit name, a 16-bit count, and two words for each cluster: y and z in their low 24 bits, and in
 * their top bytes x less the row's, all in micrometres.
 */
public final class PackedBlocks {
  private static final int BYTES = 8;
  private static final int SECTOR_SHIFT = 10;
  private static final int PARTITION_SHIFT = 6;
  private static final int MAX_COUNT = 0xFFFF;
  private static final int LOW_BITS = 24;
  private static final int LOW_MASK = (1 << LOW_BITS) - 1;
  private static final int ZERO_OF_YZ = 1 << 23;
  private static final int ZERO_OF_X = 1 << 15;
  private static final double CM_PER_MICRON = 1e-4;

  /** An event has 5724. This ends a file of zeros, which is all empty rows. */
  private static final int MAX_ROW_HEADERS = 1 << 17;

  private PackedBlocks() {}

  /** Reads clusters, which get the HLT's ids. The detector tells where the rows lie. */
  public static Contents read(Path path, Detector detector, Columns columns) throws IOException {
    if (!Partitions.divide(detector)) {
      throw new BadInput(
          "CAINPACK has the sectors and rows of alice-run2, not of %s; set detector (--detector)"
              .formatted(detector.name()));
    }
    try (BinaryFile file = new BinaryFile(path)) {
      columns.reserve(Math.max(0, file.size() / BYTES - SECTORS * ROWS));
      Places places = Places.ofRecords(BYTES);
      int[] numbered = new int[SECTORS * Partitions.COUNT];
      long offset = 0;
      for (int rows = 0; rows == 0 || offset < file.size(); rows++) {
        if (rows == MAX_ROW_HEADERS) {
          throw BadInput.atByte(offset, "the event has more than " + MAX_ROW_HEADERS + " rows");
        }
        places.put(columns.size(), offset + Integer.BYTES);
        offset = readRow(file, offset, detector, numbered, columns);
      }
      return new Contents(columns.view(Frame.LOCAL), places);
    }
  }

  /** Reads the row at an offset, and returns the offset after it. */
  private static long readRow(
      BinaryFile file, long offset, Detector detector, int[] numbered, Columns columns)
      throws IOException {
    int header = file.intAt(offset, "a row's header");
    int count = header >>> Short.SIZE;
    int sector = (header & 0xFFFF) >> SECTOR_SHIFT;
    int partition = (header >> PARTITION_SHIFT) & 0xF;
    int rowInPartition = header & 0x3F;
    if (sector >= SECTORS
        || partition >= Partitions.COUNT
        || Partitions.firstRow(partition) + rowInPartition >= Partitions.firstRow(partition + 1)) {
      throw BadInput.atByte(
          offset,
          "there is no row %s in partition %s of sector %s: a count is wrong, or this is no CAINPACK"
              .formatted(rowInPartition, partition, sector));
    }
    file.checkCount(offset, count, BYTES, "a row");
    int block = sector * Partitions.COUNT + partition;
    if (numbered[block] + count > Partitions.MAX_CLUSTERS) {
      throw BadInput.atByte(
          offset, "a partition has more than " + Partitions.MAX_CLUSTERS + " clusters");
    }
    int row = Partitions.firstRow(partition) + rowInPartition;
    double rowX = detector.rows().get(row).x();
    file.read(
        offset + Integer.BYTES,
        count,
        BYTES,
        (bytes, at) -> {
          int first = bytes.getInt(at);
          int second = bytes.getInt(at + Integer.BYTES);
          int x = (first >>> LOW_BITS) | (second >>> LOW_BITS) << Byte.SIZE;
          columns.add(
              Partitions.clusterId(sector, partition, numbered[block]++),
              sector,
              row,
              (float) (rowX + (x - ZERO_OF_X) * CM_PER_MICRON),
              (float) (((first & LOW_MASK) - ZERO_OF_YZ) * CM_PER_MICRON),
              (float) (((second & LOW_MASK) - ZERO_OF_YZ) * CM_PER_MICRON),
              0);
        });
    return offset + Integer.BYTES + (long) count * BYTES;
  }

  /** Encodes local clusters, which get the HLT's ids and lose their charges. */
  public static Encoding encode(Clusters clusters, Detector detector) {
    long[] packed = new long[clusters.size()];
    for (int i = 0; i < packed.length; i++) {
      double rowX = detector.rows().get(clusters.row(i)).x();
      long x = microns(clusters.x(i) - rowX, ZERO_OF_X, i);
      long first = microns(clusters.y(i), ZERO_OF_YZ, i) | (x & 0xFF) << LOW_BITS;
      long second = microns(clusters.z(i), ZERO_OF_YZ, i) | (x >> Byte.SIZE) << LOW_BITS;
      packed[i] = first | second << Integer.SIZE;
    }
    Order order =
        new Order(packed.length, SECTORS * ROWS, i -> clusters.sector(i) * ROWS + clusters.row(i));
    int[] ids = new int[packed.length];
    for (int sector = 0; sector < SECTORS; sector++) {
      for (int partition = 0; partition < Partitions.COUNT; partition++) {
        int start = order.start(sector * ROWS + Partitions.firstRow(partition));
        int end = order.start(sector * ROWS + Partitions.firstRow(partition + 1));
        Partitions.number(sector, partition, order, start, end, ids);
      }
    }
    return new Encoding(index -> ids[index], out -> write(packed, order, out));
  }

  private static long microns(double cm, int zero, int index) {
    long microns = Math.round(cm / CM_PER_MICRON) + zero;
    if (!Double.isFinite(cm) || microns < 0 || microns >= 2L * zero) {
      throw new IllegalArgumentException(
          "cluster %s: CAINPACK holds x within 3.2 cm of its row, and y and z within 838 cm"
              .formatted(index));
    }
    return microns;
  }

  private static void write(long[] packed, Order order, OutputStream out) throws IOException {
    ByteBuffer bytes = BinaryFile.buffer(BYTES);
    if (packed.length == 0) {
      BinaryFile.drain(bytes.putInt(0), out); // An empty row, since an empty file is refused.
    }
    for (int bin = 0; bin < SECTORS * ROWS; bin++) {
      int partition = Partitions.ofRow(bin % ROWS);
      int rowInPartition = bin % ROWS - Partitions.firstRow(partition);
      int name = (bin / ROWS) << SECTOR_SHIFT | partition << PARTITION_SHIFT | rowInPartition;
      for (int done = 0; done < order.count(bin); done++) {
        if (done % MAX_COUNT == 0) {
          int count = Math.min(MAX_COUNT, order.count(bin) - done);
          BinaryFile.drain(bytes.putInt(name | count << Short.SIZE), out);
        }
        BinaryFile.drain(bytes.putLong(packed[order.index(order.start(bin) + done)]), out);
      }
    }
  }
}
