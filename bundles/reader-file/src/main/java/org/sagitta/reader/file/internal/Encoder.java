package org.sagitta.reader.file.internal;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.alice.ClusterBlocks;
import org.sagitta.reader.file.internal.alice.DumpFormat;
import org.sagitta.reader.file.internal.alice.PackedBlocks;
import org.sagitta.reader.file.internal.alice.Partitions;
import org.sagitta.reader.file.internal.clusters.Encoding;
import org.sagitta.reader.file.internal.table.ClusterTableOutput;
import org.sagitta.support.ClusterFile;
import org.sagitta.support.input.SectorFrames;
import org.sagitta.support.input.TableFormat;

/** Encodes single events of one detector in one format. */
final class Encoder {
  private final Format format;
  private final Detector detector;
  private final SectorFrames frames;
  private final Optional<TableFormat> table;

  /** Refuses a format that cannot hold the detector. */
  Encoder(Format format, Detector detector, @Nullable TableFormat parquet) throws IOException {
    boolean holds =
        switch (format) {
          case DUMP -> DumpFormat.holds(detector);
          case CAV1 -> DumpFormat.o2Holds(detector);
          case HLT, CAINPACK -> Partitions.divide(detector);
          default -> true;
        };
    if (!holds) {
      throw new IllegalArgumentException(
          "the format %s cannot hold the %s sectors and %s rows of %s; a table can"
              .formatted(
                  format.label(), detector.sectors(), detector.rows().size(), detector.name()));
    }
    this.format = format;
    this.detector = detector;
    frames = new SectorFrames(detector);
    table = format.isTable() ? Optional.of(format.table(parquet)) : Optional.empty();
  }

  Encoding encode(Clusters clusters) {
    return switch (format) {
      case DUMP -> DumpFormat.encode(forAlice(clusters));
      case CAV1 -> DumpFormat.encodeForO2(forAlice(clusters), detector);
      case HLT -> ClusterBlocks.encode(forAlice(clusters));
      case CAINPACK -> PackedBlocks.encode(forAlice(clusters), detector);
      case CLUSTERS -> new Encoding(clusters::id, out -> ClusterFile.write(clusters, out));
      default -> ClusterTableOutput.encode(table.orElseThrow(), clusters);
    };
  }

  /** ALICE's formats are local, and sort clusters by sectors and rows, which must exist. */
  private Clusters forAlice(Clusters clusters) {
    for (int i = 0; i < clusters.size(); i++) {
      int row = clusters.row(i);
      if (!frames.has(clusters.sector(i)) || row < 0 || row >= detector.rows().size()) {
        throw new IllegalArgumentException(
            "cluster %s: %s has no row %s in a sector %s"
                .formatted(i, detector.name(), row, clusters.sector(i)));
      }
    }
    return frames.turn(clusters, Frame.LOCAL);
  }
}
