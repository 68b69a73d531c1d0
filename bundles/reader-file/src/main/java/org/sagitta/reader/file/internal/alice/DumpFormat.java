package org.sagitta.reader.file.internal.alice;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.Truth;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Encoding;
import org.sagitta.reader.file.internal.clusters.Places;
import org.sagitta.support.AtomicFiles;

/** The event.N.dump of ALICE's standalone tracker, from AliRoot and from O2. */
public final class DumpFormat {
  /** The sizes of a cluster's record in AliRoot, the usual one first. */
  public static final List<Integer> RECORD_SIZES = List.of(SectorRecords.BYTES, 44, 48);

  private DumpFormat() {}

  /** Reads a dump, whose records have one of these sizes unless it is O2's. */
  public static Contents read(
      Path path, List<Integer> recordSizes, Optional<Detector> detector, Columns columns)
      throws IOException {
    try (BinaryFile file = new BinaryFile(path)) {
      Optional<DumpLayout> layout = layout(file, recordSizes, detector);
      return layout.isEmpty()
          ? new Contents(columns.view(Frame.LOCAL), Places.ofRecords(SectorRecords.BYTES))
          : layout.get().records().read(columns, layout.get().truth().isPresent());
    }
  }

  /** Reads the truth of a dump, if it has any. */
  public static Optional<Truth> readTruth(Path path, List<Integer> recordSizes) throws IOException {
    try (BinaryFile file = new BinaryFile(path)) {
      Optional<DumpLayout> layout = layout(file, recordSizes, Optional.empty());
      Optional<DumpTruth> truth = layout.flatMap(DumpLayout::truth);
      if (truth.isEmpty()) {
        return Optional.empty();
      }
      Clusters clusters = layout.orElseThrow().records().read(new Columns(), true).clusters();
      return Optional.of(truth.get().read(file, clusters));
    }
  }

  private static Optional<DumpLayout> layout(
      BinaryFile file, List<Integer> recordSizes, Optional<Detector> detector) throws IOException {
    if (file.intAt(0, "the first count") != O2Dump.MAGIC) {
      return Optional.of(AliRootDump.layout(file, recordSizes));
    }
    O2Dump dump = new O2Dump(file);
    // A kind of data that no detector would help with is named first.
    Optional<DumpLayout> layout = dump.layout();
    detector.ifPresent(dump::checkGeometry);
    return layout;
  }

  /** Returns whether AliRoot's dump can hold a detector's events. */
  public static boolean holds(Detector detector) {
    return detector.sectors() <= SectorRecords.SECTORS;
  }

  /** Returns whether O2's dump can. */
  public static boolean o2Holds(Detector detector) {
    return O2Dump.geometryOf(detector).isPresent();
  }

  /** Encodes local clusters as AliRoot's dump with records of 24 bytes. */
  public static Encoding encode(Clusters clusters) {
    return new Encoding(clusters::id, SectorRecords.encode(clusters));
  }

  /** Encodes local clusters as O2's dump. */
  public static Encoding encodeForO2(Clusters clusters, Detector detector) {
    int geometry = O2Dump.geometryOf(detector).orElseThrow();
    AtomicFiles.Content records = SectorRecords.encode(clusters);
    return new Encoding(
        clusters::id,
        out -> {
          BinaryFile.drain(BinaryFile.buffer(8).putInt(O2Dump.MAGIC).putInt(geometry), out);
          if (clusters.size() > 0) {
            BinaryFile.drain(BinaryFile.buffer(4).putInt(O2Dump.CARTESIAN_CLUSTERS), out);
            records.writeTo(out);
          }
        });
  }
}
