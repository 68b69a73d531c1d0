package org.sagitta.reader.file.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.EventReader.Cursor;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.PadRow;
import org.sagitta.support.Detectors;

final class Fixtures {
  static final String HEADER = "x,y,z,sector,row\n";
  static final Detector RUN_2 = Detectors.load("alice-run2");
  static final Map<String, ?> ALICE = Map.of("detector", "alice-run2");

  record Cluster(int id, int sector, int row, float x, float y, float z, float charge) {}

  private Fixtures() {}

  static FileEventReader reader(Path... paths) {
    return reader(Map.of(), paths);
  }

  static FileEventReader reader(Map<String, ?> settings, Path... paths) {
    Map<String, Object> all = new HashMap<>(settings);
    all.put("paths", Stream.of(paths).map(Path::toString).toList());
    return new FileEventReader(all);
  }

  static List<Readout> readAll(FileEventReader reader, long position) throws Exception {
    List<Readout> events = new ArrayList<>();
    try (Cursor cursor = reader.open(position)) {
      for (Optional<Readout> next = cursor.next(); next.isPresent(); next = cursor.next()) {
        events.add(next.get());
      }
    }
    return events;
  }

  /**
   * Returns local clusters on the rows of a detector, sorted by sector and row, with sparse ids.
   */
  static List<Cluster> onRows(Detector detector, int size) {
    Random random = new Random(size);
    int rows = detector.rows().size();
    return random
        .ints(size, 0, detector.sectors() * rows)
        .sorted()
        .mapToObj(
            bin -> {
              PadRow row = detector.rows().get(bin % rows);
              float y = row.halfWidth() * (2 * random.nextFloat() - 1);
              float z = (bin / rows < detector.sectorsPerSide() ? 200 : -200) * random.nextFloat();
              return new Cluster(
                  random.nextInt(), bin / rows, bin % rows, row.x(), y, z, 1 + random.nextInt(99));
            })
        .toList();
  }

  static Clusters view(List<Cluster> local) {
    ByteBuffer records = bytes(Clusters.RECORD_BYTES * local.size());
    for (Cluster c : local) {
      records.putInt(c.id()).putShort((short) c.row()).putShort((short) c.sector());
      records.putFloat(c.x()).putFloat(c.y()).putFloat(c.z()).putFloat(c.charge());
    }
    return Clusters.ofRecords(Frame.LOCAL, records.flip());
  }

  static ByteBuffer bytes(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns what has been put into a buffer. */
  static byte[] filled(ByteBuffer bytes) {
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  /** Reads a file with this ending and content through the whole reader. */
  static Readout read(String ending, byte[] content) throws Exception {
    return read(ending, content, Map.of());
  }

  static Readout read(String ending, byte[] content, Map<String, ?> settings) throws Exception {
    Path file = Files.write(Files.createTempFile("sagitta", ending), content);
    try (Cursor cursor = reader(settings, file).open(0)) {
      return cursor.next().orElseThrow();
    } finally {
      Files.delete(file);
    }
  }

  static Readout readTable(String text) throws Exception {
    return read(".csv", text.getBytes(UTF_8));
  }

  static String reason(Readout readout) {
    return ((Readout.Unreadable) readout).reason();
  }

  static List<Cluster> clusters(Readout readout) {
    if (readout instanceof Readout.Unreadable unreadable) {
      throw new AssertionError(unreadable.reason());
    }
    return clusters(((Readout.Complete) readout).clusters());
  }

  static List<Cluster> clusters(Clusters c) {
    return IntStream.range(0, c.size())
        .mapToObj(
            i -> new Cluster(c.id(i), c.sector(i), c.row(i), c.x(i), c.y(i), c.z(i), c.charge(i)))
        .toList();
  }

  static byte[] dump(List<Cluster> clusters) {
    return dump(clusters, 24);
  }

  /** The rest of a longer record is all ones. */
  static byte[] dump(List<Cluster> clusters, int recordBytes) {
    ByteBuffer dump = bytes(4 * 36 + recordBytes * clusters.size());
    for (int sector : IntStream.range(0, 36).toArray()) {
      List<Cluster> inSector = clusters.stream().filter(c -> c.sector() == sector).toList();
      dump.putInt(inSector.size());
      for (Cluster c : inSector) {
        dump.putInt(c.id()).putInt(c.row());
        dump.putFloat(c.x()).putFloat(c.y()).putFloat(c.z()).putFloat(c.charge());
        IntStream.range(24, recordBytes).forEach(extra -> dump.put((byte) -1));
      }
    }
    return dump.array();
  }

  static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
