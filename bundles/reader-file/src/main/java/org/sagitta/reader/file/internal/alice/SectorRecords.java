package org.sagitta.reader.file.internal.alice;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Order;
import org.sagitta.reader.file.internal.clusters.Places;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.input.BadInput;

/** The body of every dump: for each of 36 sectors a 32-bit count, then so many records. */
final class SectorRecords {
  static final int SECTORS = 36;

  /** The usual record, with which the longer ones start. */
  static final int BYTES = 24;

  private static final int ID = 0;
  private static final int ROW_AND_FLAGS = 4;
  private static final int X = 8;
  private static final int Y = 12;
  private static final int Z = 16;
  private static final int CHARGE = 20;

  /** Since 2018 the upper half of what was a 32-bit row holds these flags. */
  private static final int FLAGS = 0xF << 16;

  private final BinaryFile file;
  private final int recordBytes;
  private final long start;
  private final long[] counts = new long[SECTORS];
  private long clusters;
  private long end;

  /** Follows the counts from an offset, and spends no memory on the records. */
  SectorRecords(BinaryFile file, long start, int recordBytes) throws IOException {
    this.file = file;
    this.recordBytes = recordBytes;
    this.start = start;
    end = start;
    for (int sector = 0; sector < SECTORS; sector++) {
      counts[sector] = file.countAt(end, recordBytes, "sector " + sector);
      clusters += counts[sector];
      end += Integer.BYTES + counts[sector] * recordBytes;
    }
  }

  long clusters() {
    return clusters;
  }

  /** Returns the offset after the last record. */
  long end() {
    return end;
  }

  Contents read(Columns columns, boolean hasTruth) throws IOException {
    columns.reserve(clusters);
    Places places = Places.ofRecords(recordBytes);
    long offset = start;
    for (int sector = 0; sector < SECTORS; sector++) {
      offset += Integer.BYTES;
      places.put(columns.size(), offset);
      readSector(sector, offset, columns);
      offset += counts[sector] * recordBytes;
    }
    return new Contents(columns.view(Frame.LOCAL), places, hasTruth);
  }

  private void readSector(int sector, long offset, Columns columns) throws IOException {
    file.read(
        offset,
        counts[sector],
        recordBytes,
        (bytes, at) -> {
          int rowAndFlags = bytes.getInt(at + ROW_AND_FLAGS);
          int row = rowAndFlags & ~FLAGS;
          if (row < 0 || row > Short.MAX_VALUE) {
            throw BadInput.atByte(file.offsetOf(at), "row " + rowAndFlags + " is out of range");
          }
          columns.add(
              bytes.getInt(at + ID),
              sector,
              row,
              bytes.getFloat(at + X),
              bytes.getFloat(at + Y),
              bytes.getFloat(at + Z),
              bytes.getFloat(at + CHARGE));
        });
  }

  /** Returns what writes local clusters as records of 24 bytes. */
  static AtomicFiles.Content encode(Clusters clusters) {
    Order sectors = new Order(clusters.size(), SECTORS, clusters::sector);
    return out -> write(clusters, sectors, out);
  }

  private static void write(Clusters clusters, Order sectors, OutputStream out) throws IOException {
    ByteBuffer bytes = BinaryFile.buffer(BYTES);
    for (int sector = 0; sector < SECTORS; sector++) {
      BinaryFile.drain(bytes.putInt(sectors.count(sector)), out);
      for (int place = sectors.start(sector); place < sectors.start(sector + 1); place++) {
        int i = sectors.index(place);
        bytes.putInt(clusters.id(i)).putInt(clusters.row(i));
        bytes.putFloat(clusters.x(i)).putFloat(clusters.y(i)).putFloat(clusters.z(i));
        BinaryFile.drain(bytes.putFloat(clusters.charge(i)), out);
      }
    }
  }
}
