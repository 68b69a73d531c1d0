package org.sagitta.kernels.sector;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.IntStream;
import org.sagitta.api.Stage;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.tracking.Trace;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.runtime.Snapshot;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** Writes a part's grid, seeds and tracklets to a trace. */
final class WaveTrace {
  private final Trace trace;
  private final Snapshot snapshot;
  private final Conditions conditions;
  private final int firstHit;
  private final int count;
  private final Hits hits;

  /** Reads the part's hits, which must be in their grid, and none of them claimed. */
  WaveTrace(Part part, SectorBatch batch) {
    trace = batch.trace();
    snapshot = new Snapshot(batch.device());
    conditions = batch.setup().conditions();
    firstHit = part.firstHit;
    count = part.hits;
    hits =
        new Hits(
            snapshot.ints(batch.hits().words, firstHit * Hits.SIZE, count * Hits.SIZE),
            snapshot.ints(batch.hits().labels, firstHit * Hits.LABELS, count * Hits.LABELS));
  }

  static boolean isWanted(Trace trace) {
    return trace.wants(Stage.GRID) || trace.wants(Stage.LINKS) || trace.wants(Stage.FOLLOWING);
  }

  /** The hits of a cell lie in any order, so they have no rank here. */
  void addGrid() {
    for (int hit = 0; hit < count && trace.wants(Stage.GRID); hit++) {
      trace.add(Stage.GRID, event(hit), where(hit), hits.x(hit), hits.y(hit), hits.z(hit));
    }
  }

  /** Adds a wave whose row has so many hits, from {@code waveHit} on. */
  void addWave(
      int waveHit,
      int rowHits,
      Buffer<int[]> seedCount,
      SeedsBuffers seeds,
      TrackletsBuffers tracklets) {
    int seedTotal = snapshot.ints(seedCount, 0, 1)[0];
    int[] items = snapshot.ints(seeds.items, 0, seedTotal);
    int[][] links = snapshot.intTable(seeds.links, rowHits, Seeds.SIZE);
    int[][] heads = snapshot.intTable(tracklets.heads, seedTotal, Tracklets.HEAD_SIZE);
    int[][] lists = snapshot.intTable(tracklets.hits, seedTotal, conditions.rows());
    for (int seed = 0; seed < seedTotal; seed++) {
      int hit = waveHit - firstHit + items[seed];
      var link = new Seeds(items, links[items[seed]]);
      var tracklet = new Tracklets(heads[seed], lists[seed]);
      if (trace.wants(Stage.LINKS)) {
        trace.add(
            Stage.LINKS,
            event(hit),
            where(hit) + " chain " + id(link.inner(0)) + " " + id(link.outer(0)));
      }
      if (trace.wants(Stage.FOLLOWING)) {
        String ids =
            IntStream.rangeClosed(tracklet.innerRow(0), tracklet.outerRow(0))
                .mapToObj(row -> id(tracklet.hit(0, row, conditions)))
                .collect(joining(" "));
        trace.add(
            Stage.FOLLOWING,
            event(hit),
            where(hit) + " claim " + tracklet.claim(0) + " hits " + ids);
      }
    }
  }

  private String id(int hitOfBatch) {
    return hitOfBatch == Window.NONE ? "-" : Integer.toString(hits.id(hitOfBatch - firstHit));
  }

  private int event(int hit) {
    return conditions.event(hits.slot(hit));
  }

  private String where(int hit) {
    int sector = hits.slot(hit) % (2 * conditions.wedges());
    return String.format(
        Locale.ROOT, "sector %03d row %04d id %d", sector, hits.row(hit), hits.id(hit));
  }
}
