package org.sagitta.support;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;

/**
 * Sagitta's own file for one event, which keeps any clusters bit for bit, bad ones too. It is
 * little-endian: "SGC1", an int32 frame (0 local, 1 global), an int32 count, then the records of
 * {@link Clusters#ofRecords}.
 */
public final class ClusterFile {
  /** How the name of such a file ends. */
  public static final String EXTENSION = ".clusters";

  private static final int MAGIC = 0x31434753;
  private static final int HEADER_BYTES = 12;
  private static final int PIECE_BYTES = 1 << 16;

  private ClusterFile() {}

  /** Writes the clusters to a stream, which should be buffered. */
  public static void write(Clusters clusters, OutputStream out) throws IOException {
    ByteBuffer record = ByteBuffer.allocate(Clusters.RECORD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    record.putInt(MAGIC).putInt(clusters.frame() == Frame.LOCAL ? 0 : 1).putInt(clusters.size());
    out.write(record.array(), 0, HEADER_BYTES);
    for (int i = 0; i < clusters.size(); i++) {
      putRecord(clusters, i, record.clear());
      out.write(record.array());
    }
  }

  /** Puts one cluster's record into a little-endian buffer. */
  public static void putRecord(Clusters clusters, int index, ByteBuffer records) {
    records.putInt(clusters.id(index));
    records.putShort((short) clusters.row(index)).putShort((short) clusters.sector(index));
    records.putFloat(clusters.x(index)).putFloat(clusters.y(index)).putFloat(clusters.z(index));
    records.putFloat(clusters.charge(index));
  }

  /** Returns whether a file starts with "SGC1". */
  public static boolean startsAsOne(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer start = ByteBuffer.wrap(in.readNBytes(Integer.BYTES));
      return start.limit() == Integer.BYTES
          && start.order(ByteOrder.LITTLE_ENDIAN).getInt() == MAGIC;
    }
  }

  /**
   * Reads a file.
   *
   * @throws IllegalArgumentException naming the byte offset and the cause, if it is not such a file
   */
  public static Clusters read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer header =
          ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
      if (header.remaining() < HEADER_BYTES || header.getInt() != MAGIC) {
        throw new IllegalArgumentException(
            "byte offset 0: there is no header that starts with SGC1");
      }
      int frame = header.getInt();
      if (frame != 0 && frame != 1) {
        throw new IllegalArgumentException("byte offset 4: the frame is 0 or 1, not " + frame);
      }
      int count = header.getInt();
      long bytes = Files.size(file) - HEADER_BYTES;
      if (count > Clusters.MAX_SIZE || bytes != (long) count * Clusters.RECORD_BYTES) {
        throw new IllegalArgumentException(
            "byte offset 8: the header counts "
                + count
                + " clusters, but "
                + bytes
                + " bytes follow");
      }
      byte[] records = new byte[(int) bytes];
      int read = 0;
      // In pieces, since the JDK copies each read through a native buffer of its size.
      while (read < records.length) {
        int piece = in.read(records, read, Math.min(PIECE_BYTES, records.length - read));
        if (piece < 0) {
          throw new EOFException("the file has shrunk");
        }
        read += piece;
      }
      return Clusters.ofRecords(frame == 0 ? Frame.LOCAL : Frame.GLOBAL, ByteBuffer.wrap(records));
    }
  }

  /** Names the place of a cluster in the file. */
  public static String place(int index) {
    return "byte offset " + (HEADER_BYTES + (long) index * Clusters.RECORD_BYTES);
  }
}
