package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Segment;

/**
 * Writes each event's sector tracks as one CATRACKL block for each sector, which is ALICE's
 * AliHLTTPCCASliceOutput with the stride of AliRoot.
 */
final class SectorBlocks implements EventOutput {
  private static final int HEADER_BYTES = 24;
  private static final int TRACK_BYTES = 32;
  private static final int CLUSTER_BYTES = 20;
  private static final int PADDING = 0;

  private final BlockWriter out;

  SectorBlocks(OutputStream stream) {
    out = new BlockWriter(stream);
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    TrackingSettings settings = outcome.admission().settings();
    List<Segment> all = outcome instanceof Outcome.Tracked event ? event.segments() : List.of();
    Map<Integer, List<Segment>> bySector =
        all.stream().collect(Collectors.groupingBy(Segment::sector));
    for (int sector = 0; sector < settings.detector().sectors(); sector++) {
      writeBlock(bySector.getOrDefault(sector, List.of()), settings.bz());
    }
    out.flush();
  }

  /** All tracks count as local ones, since global tracking is part of merging here. */
  private void writeBlock(List<Segment> segments, float bz) throws IOException {
    int clusters = segments.stream().mapToInt(segment -> segment.hits().size()).sum();
    out.int32(segments.size()).int32(segments.size()).int32(clusters).int32(PADDING);
    out.int64(
        HEADER_BYTES + (long) TRACK_BYTES * segments.size() + (long) CLUSTER_BYTES * clusters);
    int id = 0;
    for (Segment segment : segments) {
      HelixFit fit = HelixFit.of(segment.hits());
      out.float32(fit.x()).float32(fit.y()).float32(fit.z());
      out.float32(fit.sinPhi()).float32(fit.tgl()).float32(fit.qPt(bz));
      out.int32(segment.hits().size()).int32(id++);
      for (Segment.Hit hit : segment.hits()) {
        out.int32(hit.id()).int32(rowType(hit.row()));
        out.float32(hit.x()).float32(hit.y()).float32(hit.z());
      }
    }
  }

  /** ALICE's numbering, which is not in the order of the rows. */
  private static int rowType(int row) {
    if (row < 64) {
      return 0;
    }
    return row < 128 ? 2 : 1;
  }
}
