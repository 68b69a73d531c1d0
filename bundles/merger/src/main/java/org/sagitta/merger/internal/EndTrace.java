package org.sagitta.merger.internal;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sagitta.api.Stage;
import org.sagitta.api.tracking.Segment;
import org.sagitta.api.tracking.Trace;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.runtime.Snapshot;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.sector.SectorBatch;

/** Writes each end's fit, partner and extension to a trace. An end is named by its hit's id. */
final class EndTrace {
  private EndTrace() {}

  static void add(SectorBatch batch, Joiner joined) {
    Trace trace = batch.trace();
    if (!trace.wants(Stage.MERGING) && !trace.wants(Stage.GLOBAL_TRACKING)) {
      return;
    }
    int count = 2 * batch.segmentCount();
    var snapshot = new Snapshot(batch.device());
    int[] names =
        batch.toHost().stream().flatMap(List::stream).flatMapToInt(EndTrace::endIds).toArray();
    float[][] states = snapshot.floatTable(joined.ends.states, count, TrackState.SIZE);
    var ends =
        new Ends(
            new float[0],
            snapshot.ints(joined.ends.places, 0, count),
            snapshot.ints(joined.ends.links, 0, count));
    int[] sizes = snapshot.ints(joined.extensions.sizes, 0, count);
    int[][] found = snapshot.intTable(joined.extensions.hits, count, Extensions.MAX_HITS);
    int[] labels = snapshot.ints(batch.hits().labels, 0, batch.hitCount() * Hits.LABELS);
    int[] ids =
        IntStream.range(0, batch.hitCount()).map(hit -> labels[hit * Hits.LABELS]).toArray();
    for (int end = 0; end < count; end++) {
      int event = batch.setup().conditions().event(ends.slot(end));
      int partner = ends.partner(end);
      if (trace.wants(Stage.MERGING)) {
        String link = partner == Ends.NONE ? " is loose" : " joins " + names[partner];
        trace.add(Stage.MERGING, event, "end " + names[end] + link, states[end]);
      }
      if (trace.wants(Stage.GLOBAL_TRACKING) && sizes[end] > 0) {
        String hits =
            Arrays.stream(found[end], 0, sizes[end])
                .mapToObj(hit -> " " + ids[hit])
                .collect(joining());
        trace.add(Stage.GLOBAL_TRACKING, event, "end " + names[end] + " gains" + hits);
      }
    }
  }

  private static IntStream endIds(Segment segment) {
    List<Segment.Hit> hits = segment.hits();
    return IntStream.of(hits.get(0).id(), hits.get(hits.size() - 1).id());
  }
}
