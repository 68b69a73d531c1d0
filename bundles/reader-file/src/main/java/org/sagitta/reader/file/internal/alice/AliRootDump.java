package org.sagitta.reader.file.internal.alice;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sagitta.support.input.BadInput;

/**
 * The dumps of 2009 to 2018, which have no header. Only the right size of record leads from count
 * to count, and through the truth if there is any, to the very end of the file.
 */
final class AliRootDump {
  private AliRootDump() {}

  /** Finds the layout with one of these sizes of record. A refusal is worded for the first. */
  static DumpLayout layout(BinaryFile file, List<Integer> recordSizes) throws IOException {
    Map<Integer, DumpLayout> fitting = new TreeMap<>();
    Optional<BadInput> firstRefusal = Optional.empty();
    for (int recordBytes : recordSizes) {
      try {
        fitting.put(recordBytes, layout(file, recordBytes));
      } catch (BadInput refusal) {
        firstRefusal = firstRefusal.or(() -> Optional.of(refusal));
      }
    }
    if (fitting.isEmpty()) {
      String others = recordSizes.size() > 1 ? "; records of 44 or 48 bytes fit no better" : "";
      throw new BadInput(firstRefusal.orElseThrow().reason() + others);
    }
    if (fitting.size() > 1 && fitting.values().stream().anyMatch(l -> l.records().clusters() > 0)) {
      throw BadInput.atByte(
          0,
          "the dump can be read with records of %s bytes; set recordBytes (--record-bytes)"
              .formatted(fitting.keySet().stream().map(String::valueOf).collect(joining(" or "))));
    }
    return fitting.values().iterator().next();
  }

  private static DumpLayout layout(BinaryFile file, int recordBytes) throws IOException {
    SectorRecords records = new SectorRecords(file, 0, recordBytes);
    long end = records.end();
    if (end == file.size()) {
      return new DumpLayout(records, Optional.empty());
    }
    long countOffset = end + records.clusters() * DumpTruth.LABEL_BYTES;
    long particleBytes = file.size() - countOffset - Integer.BYTES;
    if (particleBytes < 0
        || (long) file.intAt(countOffset, "the truth") * DumpTruth.PARTICLE_BYTES
            != particleBytes) {
      throw BadInput.atByte(
          end,
          (file.size() - end)
              + " bytes follow the last sector and are no Monte Carlo truth: a count is wrong, or"
              + " the truth is truncated");
    }
    return new DumpLayout(
        records, Optional.of(new DumpTruth(end, countOffset, DumpTruth.PARTICLE_BYTES)));
  }
}
