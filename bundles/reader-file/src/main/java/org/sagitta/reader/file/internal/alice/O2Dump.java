package org.sagitta.reader.file.internal.alice;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.sagitta.api.settings.Detector;
import org.sagitta.support.input.BadInput;

/**
 * O2's dumps: "CAv1", a geometry, then sections that each start with their type. A section has no
 * length, so reading ends at the first whose records are unknown.
 */
final class O2Dump {
  /** "CAv1". */
  static final int MAGIC = 0x31764143;

  static final int CARTESIAN_CLUSTERS = 0;

  private static final int HEADER_BYTES = 8;
  private static final int RUN_2 = 1;
  private static final int RUN_3 = 2;
  private static final Map<Integer, Integer> ROWS = Map.of(RUN_2, 159, RUN_3, 152);

  private static final int LABELS = 3;
  private static final int PARTICLES = 4;
  private static final int RAW_CLUSTERS = 9;
  private static final int NATIVE_CLUSTERS = 10;
  private static final int TIME_FRAME = 19;
  private static final int RAW_BYTES = 24;
  private static final int NATIVE_BYTES = 12;

  /** What a dump may have in place of Cartesian clusters. */
  private static final Map<Integer, String> UNSUPPORTED =
      Map.of(
          RAW_CLUSTERS,
          "raw clusters in pads and time bins",
          NATIVE_CLUSTERS,
          "ClusterNative in pads and time bins",
          12,
          "compressed clusters",
          13,
          "digits",
          14,
          "zero-suppressed pages");

  private final BinaryFile file;
  private final int geometry;
  private long offset = HEADER_BYTES;

  O2Dump(BinaryFile file) throws IOException {
    this.file = file;
    geometry = file.intAt(Integer.BYTES, "the geometry");
    if (!ROWS.containsKey(geometry)) {
      throw BadInput.atByte(4, "a \"CAv1\" dump has the geometry 1 or 2, not " + geometry);
    }
  }

  /** Returns the number that O2 gives a detector's geometry, if it has one. */
  static Optional<Integer> geometryOf(Detector detector) {
    return ROWS.entrySet().stream()
        .filter(
            rows ->
                rows.getValue() == detector.rows().size()
                    && detector.sectors() == SectorRecords.SECTORS)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  void checkGeometry(Detector detector) {
    if (!geometryOf(detector).equals(Optional.of(geometry))) {
      int run = geometry == RUN_2 ? 2 : 3;
      throw BadInput.atByte(
          4,
          "the dump has the geometry of Run %s, not of %s; set detector (--detector alice-run%s)"
              .formatted(run, detector.name(), run));
    }
  }

  /** Returns the layout, or nothing for an empty event, which has no section. */
  Optional<DumpLayout> layout() throws IOException {
    if (offset == file.size()) {
      return Optional.empty();
    }
    if (!enter(CARTESIAN_CLUSTERS)) {
      throw noClusters(type());
    }
    SectorRecords records = new SectorRecords(file, offset, SectorRecords.BYTES);
    offset = records.end();
    if (enter(RAW_CLUSTERS)) {
      offset = new SectorRecords(file, offset, RAW_BYTES).end();
    }
    if (enter(NATIVE_CLUSTERS)) {
      skip(NATIVE_BYTES, "ClusterNative");
      offset += (long) SectorRecords.SECTORS * ROWS.getOrDefault(geometry, 0) * Integer.BYTES;
    }
    return Optional.of(new DumpLayout(records, truth(records.clusters())));
  }

  private Optional<DumpTruth> truth(long clusters) throws IOException {
    if (!enter(LABELS)) {
      return Optional.empty();
    }
    long labelCountOffset = offset;
    long labels = skip(DumpTruth.LABEL_BYTES, "the section of labels");
    if (labels != clusters) {
      throw BadInput.atByte(
          labelCountOffset, "there are " + labels + " labels for " + clusters + " clusters");
    }
    if (!enter(PARTICLES)) {
      return Optional.empty();
    }
    long particleCountOffset = offset;
    int particleBytes = DumpTruth.PARTICLE_BYTES + (geometry == RUN_3 ? Float.BYTES : 0);
    skip(particleBytes, "the section of particles");
    return Optional.of(
        new DumpTruth(labelCountOffset + Integer.BYTES, particleCountOffset, particleBytes));
  }

  /** Steps into the next section, if it has this type. */
  private boolean enter(int wanted) throws IOException {
    if (offset == file.size() || type() != wanted) {
      return false;
    }
    offset += Integer.BYTES;
    return true;
  }

  private int type() throws IOException {
    int type = file.intAt(offset, "a section's type");
    if (type == TIME_FRAME) {
      throw BadInput.atByte(
          offset, "this is a continuous time frame; Sagitta tracks only triggered events");
    }
    if (type < 0 || type > TIME_FRAME) {
      throw BadInput.atByte(offset, "no section has the type " + type + ": a count is wrong");
    }
    return type;
  }

  private long skip(int recordBytes, String section) throws IOException {
    long count = file.countAt(offset, recordBytes, section);
    offset += Integer.BYTES + count * recordBytes;
    return count;
  }

  private BadInput noClusters(int type) {
    return BadInput.atByte(
        offset,
        "the dump starts with %s, which Sagitta does not support; it needs Cartesian clusters"
            .formatted(UNSUPPORTED.getOrDefault(type, "a section of the type " + type)));
  }
}
