package org.sagitta.reader.file.internal.alice;

import static org.sagitta.reader.file.internal.alice.SectorRecords.SECTORS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Encoding;
import org.sagitta.reader.file.internal.clusters.Order;
import org.sagitta.reader.file.internal.clusters.Places;
import org.sagitta.support.input.BadInput;

/** An event's HLT blocks of the type CLUSTERS, back to back: each a count and its space points. */
public final class ClusterBlocks {
  private static final int BYTES = 44;
  private static final int X = 0;
  private static final int Y = 4;
  private static final int Z = 8;
  private static final int ID = 12;
  private static final int ROW = 16;
  private static final int CHARGE = 28;
  private static final int TRACK = 40;

  /** The HLT's own tracker drops clusters beyond this z, in cm. */
  private static final float MAX_Z = 500;

  /** An event has 216. This ends a file of zeros, which is all empty blocks. */
  private static final int MAX_BLOCKS = 1 << 12;

  private ClusterBlocks() {}

  public static Contents read(Path path, Columns columns) throws IOException {
    try (BinaryFile file = new BinaryFile(path)) {
      columns.reserve(countClusters(file));
      Places places = Places.ofRecords(BYTES);
      long offset = 0;
      while (offset < file.size()) {
        long count = countAt(file, offset);
        offset += Integer.BYTES;
        file.read(offset, count, BYTES, (bytes, at) -> add(file, bytes, at, columns, places));
        offset += count * BYTES;
      }
      return new Contents(columns.view(Frame.LOCAL), places);
    }
  }

  private static long countClusters(BinaryFile file) throws IOException {
    long clusters = 0;
    long offset = 0;
    for (int block = 0; block == 0 || offset < file.size(); block++) {
      if (block == MAX_BLOCKS) {
        throw BadInput.atByte(offset, "the event has more than " + MAX_BLOCKS + " blocks");
      }
      long count = countAt(file, offset);
      clusters += count;
      offset += Integer.BYTES + count * BYTES;
    }
    return clusters;
  }

  private static long countAt(BinaryFile file, long offset) throws IOException {
    return file.countAt(offset, BYTES, "a CLUSTERS block");
  }

  private static void add(
      BinaryFile file, ByteBuffer bytes, int at, Columns columns, Places places) {
    float z = bytes.getFloat(at + Z);
    if (Math.abs(z) > MAX_Z) {
      return;
    }
    int id = bytes.getInt(at + ID);
    places.put(columns.size(), file.offsetOf(at));
    columns.add(
        id,
        Partitions.sectorOf(id),
        Byte.toUnsignedInt(bytes.get(at + ROW)),
        bytes.getFloat(at + X),
        bytes.getFloat(at + Y),
        z,
        (float) Integer.toUnsignedLong(bytes.getInt(at + CHARGE)));
  }

  /** Encodes local clusters as 216 blocks. They get the HLT's ids, and whole charges. */
  public static Encoding encode(Clusters clusters) {
    int blocks = SECTORS * Partitions.COUNT;
    Order order =
        new Order(
            clusters.size(),
            blocks,
            i -> clusters.sector(i) * Partitions.COUNT + Partitions.ofRow(clusters.row(i)));
    int[] ids = new int[clusters.size()];
    for (int block = 0; block < blocks; block++) {
      int sector = block / Partitions.COUNT;
      int partition = block % Partitions.COUNT;
      Partitions.number(sector, partition, order, order.start(block), order.start(block + 1), ids);
    }
    return new Encoding(
        index -> ids[index],
        out -> {
          for (int block = 0; block < blocks; block++) {
            write(clusters, ids, order, block, out);
          }
        });
  }

  private static void write(Clusters clusters, int[] ids, Order order, int block, OutputStream out)
      throws IOException {
    BinaryFile.drain(BinaryFile.buffer(Integer.BYTES).putInt(order.count(block)), out);
    ByteBuffer bytes = BinaryFile.buffer(BYTES).putInt(TRACK, -1);
    for (int place = order.start(block); place < order.start(block + 1); place++) {
      int i = order.index(place);
      bytes.putFloat(X, clusters.x(i)).putFloat(Y, clusters.y(i)).putFloat(Z, clusters.z(i));
      bytes.putInt(ID, ids[i]).put(ROW, (byte) clusters.row(i));
      BinaryFile.drain(
          bytes.putInt(CHARGE, Math.max(0, Math.round(clusters.charge(i)))).position(BYTES), out);
    }
  }
}
