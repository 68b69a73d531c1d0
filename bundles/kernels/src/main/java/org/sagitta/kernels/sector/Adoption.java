package org.sagitta.kernels.sector;

import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;

/** Appends what one device has found to what another has, as if that had tracked both shares. */
final class Adoption {
  private final Device device;
  private final HostCopy copy = new HostCopy();
  private final Buffer<int[]> staging;
  private final AddCountKernel addCount;
  private int[] packedLists = {};

  Adoption(Device device) {
    this.device = device;
    staging = device.newBuffer(int[].class);
    addCount = new AddCountKernel(device);
  }

  void append(Store from, Device fromDevice, Census fromCensus, Store to) {
    copy.fetch(from, fromDevice);
    for (int cell = 0; cell < from.cellCount; cell++) {
      copy.cells[cell] += to.hitCount;
    }
    for (int slot = 0; slot < to.slots; slot++) {
      if (fromCensus.firstHit(slot + 1) > fromCensus.firstHit(slot)) {
        int at = slot * Grid.SLOT_SIZE;
        System.arraycopy(from.slotTable, at, to.slotTable, at, Grid.SLOT_SIZE);
        to.slotTable[at + Grid.FIRST_CELL] += to.cellCount;
      }
    }
    to.uploadSlots();
    int listLength = packLists(from, to);

    to.hits.words.reserve(Store.wordRoom(to.hitCount + from.hitCount), to.hitCount * Hits.SIZE);
    append(copy.words, from.hitCount * Hits.SIZE, to.hits.words, to.hitCount * Hits.SIZE);
    append(copy.labels, from.hitCount * Hits.LABELS, to.hits.labels, to.hitCount * Hits.LABELS);
    append(copy.cells, from.cellCount, to.grid.cells, to.cellCount);
    append(copy.starts, from.segmentCount, to.segments.starts, to.segmentCount);
    append(packedLists, listLength, to.segments.lists, to.listLength);
    device.upload(copy.counts, staging, to.events * Counters.SIZE);
    addCount.launch(to.events * Counters.SIZE, staging, to.counters);
    to.hitCount += from.hitCount;
    to.cellCount += from.cellCount;
    to.segmentCount += from.segmentCount;
    to.listLength += listLength;
  }

  /**
   * Renumbers the lists and their starts, leaves out their spare room, and returns their length.
   */
  private int packLists(Store from, Store to) {
    packedLists = Scratch.atLeast(packedLists, from.listLength);
    int length = 0;
    for (int segment = 0; segment < from.segmentCount; segment++) {
      int start = copy.starts[segment];
      copy.starts[segment] = to.listLength + length;
      packedLists[length++] = copy.lists[start];
      for (int index = 1; index <= copy.lists[start]; index++) {
        packedLists[length++] = copy.lists[start + index] + to.hitCount;
      }
    }
    return length;
  }

  private void append(int[] values, int count, Buffer<int[]> buffer, int used) {
    buffer.reserve(used + count, used);
    device.upload(values, staging, count);
    device.copy(staging, buffer, used, count);
  }
}
