package org.sagitta.kernels.sector;

import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.kernels.model.GeometryBuffers;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.CountersBuffers;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.GridBuffers;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.HitsBuffers;
import org.sagitta.kernels.search.Window;

/** The buffers in which a batch's parts leave their results, and how much of each is in use. */
final class Store {
  final HitsBuffers hits;
  final GridBuffers grid;
  final SegmentsBuffers segments;
  final CountersBuffers counters;

  int events;
  int slots;
  int hitCount;
  int cellCount;
  int listLength;
  int segmentCount;

  /** The host's copy of the grid's table of slots. */
  int[] slotTable = {};

  private final Device device;
  private final Buffer<int[]> keys;
  private final KeySegmentKernel keySegment;
  private final int[] count = new int[1];

  Store(Device device) {
    this.device = device;
    hits = new HitsBuffers(device);
    grid = new GridBuffers(device);
    segments = new SegmentsBuffers(device);
    counters = new CountersBuffers(device);
    keys = device.newBuffer(int[].class);
    keySegment = new KeySegmentKernel(device);
  }

  /** Makes room for all that the parts of a layout can give. */
  void prepare(int eventCount, Census census, Layout layout) {
    events = eventCount;
    slots = census.slots();
    hitCount = census.firstHit(slots);
    cellCount = layout.cells();
    listLength = Part.listRoom(hitCount);
    slotTable = layout.slots();
    hits.words.reserve(wordRoom(hitCount));
    hits.labels.reserve(hitCount * Hits.LABELS);
    grid.cells.reserve(cellCount);
    uploadSlots();
    segments.lists.reserve(listLength);
    segments.starts.reserve(Part.segmentRoom(hitCount));
    device.fill(segments.starts, Part.segmentRoom(hitCount), Window.NONE);
    counters.counts.reserve(events * Counters.SIZE);
    device.fill(counters.counts, events * Counters.SIZE, 0);
  }

  /** A window may touch the two places after the last hit. */
  static int wordRoom(int hitCount) {
    return (hitCount + 2) * Hits.SIZE;
  }

  void uploadSlots() {
    device.upload(slotTable, grid.slots, slots * Grid.SLOT_SIZE);
  }

  /** Closes the gaps between the parts' segments, and counts these. */
  void gatherSegments() {
    keys.reserve(1);
    device.compact(segments.starts, Part.segmentRoom(hitCount), keys);
    device.download(keys, 0, count, 1);
    device.await();
    segmentCount = count[0];
  }

  /** Orders by slot and then by first hit, which is the same however the work was shared. */
  void orderSegments(GeometryBuffers geometry) {
    keys.reserve(segmentCount);
    keySegment.launch(segmentCount, false, segments, hits, grid, geometry, keys);
    device.sortByKey(keys, segments.starts, segmentCount);
    keySegment.launch(segmentCount, true, segments, hits, grid, geometry, keys);
    device.sortByKey(keys, segments.starts, segmentCount);
  }
}
