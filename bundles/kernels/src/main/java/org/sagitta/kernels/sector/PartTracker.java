package org.sagitta.kernels.sector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.Stage;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.kernels.model.Setup;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.HitsBuffers;

/** The launches that take one part from clusters to segments, with their scratch. */
final class PartTracker {
  /**
   * Waves are so many, at even distances. A piece of track between two is left to global tracking.
   */
  private static final int WAVES = 15;

  /** Closer waves would share rows of their seeds. */
  private static final int MIN_WAVE_SPACING = 2 * Automaton.SPAN;

  private final Device device;
  private final Packer packer = new Packer();
  private final HitsBuffers input;
  private final Buffer<int[]> counts;
  private final Buffer<int[]> cells;

  private final SeedsBuffers seeds;
  private final Buffer<int[]> items;
  private final TrackletsBuffers tracklets;
  private final Buffer<int[]> next;
  private final int[] firstFree = new int[2];

  private final CountHitsKernel countHits;
  private final PlaceHitKernel placeHit;
  private final FindSeedKernel findSeed;
  private final FollowSeedKernel followSeed;
  private final SelectTrackletKernel selectTracklet;

  PartTracker(Device device) {
    this.device = device;
    input = new HitsBuffers(device);
    counts = device.newBuffer(int[].class);
    cells = device.newBuffer(int[].class);

    seeds = new SeedsBuffers(device);
    items = device.newBuffer(int[].class);
    items.reserve(1);
    tracklets = new TrackletsBuffers(device);
    next = device.newBuffer(int[].class);
    countHits = new CountHitsKernel(device);
    placeHit = new PlaceHitKernel(device);
    findSeed = new FindSeedKernel(device);
    followSeed = new FollowSeedKernel(device);
    selectTracklet = new SelectTrackletKernel(device);
  }

  /** Returns false if a cluster is invalid. */
  boolean track(Part part, Census census, List<Clusters> events, SectorBatch batch) {
    device.enter(Stage.INPUT);
    if (!packer.pack(part, census, events, batch.settings())) {
      return false;
    }
    // This comes first: a device orders the reuse of this scratch on another stream by its upload.
    packer.upload(part.hits, device, input);
    sortIntoGrid(part, batch);
    WaveTrace trace = WaveTrace.isWanted(batch.trace()) ? new WaveTrace(part, batch) : null;
    if (trace != null) {
      trace.addGrid();
    }
    firstFree[0] = Part.segmentRoom(part.firstHit);
    firstFree[1] = Part.listRoom(part.firstHit);
    device.upload(firstFree, next, firstFree.length);
    // From the outside in: tracks are first met where they lie furthest apart, near their ends.
    int rows = batch.setup().conditions().rows();
    int spacing = Math.max(rows / WAVES, MIN_WAVE_SPACING);
    int margin = ((rows - 1) % spacing + spacing) / 2;
    for (int row = rows - 1 - margin; row >= margin; row -= spacing) {
      runWave(row, part, batch, trace);
    }
    return true;
  }

  private void sortIntoGrid(Part part, SectorBatch batch) {
    device.enter(Stage.GRID);
    counts.reserve(part.cells);
    cells.reserve(part.hits);

    device.fill(counts, part.cells, 0);
    device.fill(counts, 1, part.firstHit);
    int runs = (part.hits + Binning.RUN - 1) / Binning.RUN;
    countHits.launch(
        runs,
        part.hits,
        input,
        batch.grid(),
        batch.setup().geometry(),
        part.firstCell,
        counts,
        cells);
    device.scan(counts, part.cells - 1);
    device.copy(counts, batch.grid().cells, part.firstCell, part.cells);
    placeHit.launch(part.hits, input, cells, counts, batch.hits());
  }

  private void runWave(int row, Part part, SectorBatch batch, @Nullable WaveTrace trace) {
    Setup setup = batch.setup();
    int firstHit = part.firstHit + packer.rowStart(row);
    int hits = packer.rowStart(row + 1) - packer.rowStart(row);
    int mostSeeds =
        (int) Math.min(hits, (long) (part.endSlot - part.firstSlot) * Seeds.MAX_PER_ROW);
    seeds.items.reserve(hits);
    seeds.links.reserve(Scratch.tableLength(device, hits, Seeds.SIZE));

    tracklets.heads.reserve(Scratch.tableLength(device, mostSeeds, Tracklets.HEAD_SIZE));
    tracklets.hits.reserve(Scratch.tableLength(device, mostSeeds, setup.conditions().rows()));

    device.enter(Stage.LINKS);
    findSeed.launch(
        hits,
        firstHit,
        row,
        batch.hits(),
        batch.grid(),
        setup.geometry(),
        setup.searchBlur(),
        setup.searchCuts(),
        setup.conditions(),
        batch.counters(),
        seeds);
    device.compact(seeds.items, hits, items);
    device.enter(Stage.FOLLOWING);
    followSeed.launch(
        items,
        firstHit,
        row,
        seeds,
        batch.hits(),
        batch.grid(),
        setup.geometry(),
        setup.searchBlur(),
        setup.searchCuts(),
        setup.conditions(),
        batch.counters(),
        tracklets);
    if (trace != null) {
      trace.addWave(firstHit, hits, items, seeds, tracklets);
    }
    device.enter(Stage.SELECTION);
    selectTracklet.launch(
        items, tracklets, batch.hits(), setup.conditions(), next, batch.segments());
  }
}
