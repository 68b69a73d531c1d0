package org.sagitta.kernels.sector;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.api.tracking.Segment;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Hits;

/** A store's content on the host, in arrays that are kept for the next. */
final class HostCopy {
  int[] words = {};
  int[] labels = {};
  int[] cells = {};
  int[] starts = {};
  int[] lists = {};
  int[] counts = {};

  void fetch(Store store, Device device) {
    words = fetch(store.hits.words, store.hitCount * Hits.SIZE, words, device);
    labels = fetch(store.hits.labels, store.hitCount * Hits.LABELS, labels, device);
    cells = fetch(store.grid.cells, store.cellCount, cells, device);
    starts = fetch(store.segments.starts, store.segmentCount, starts, device);
    lists = fetch(store.segments.lists, store.listLength, lists, device);
    counts = fetch(store.counters.counts, store.events * Counters.SIZE, counts, device);
    device.await();
  }

  private static int[] fetch(Buffer<int[]> buffer, int count, int[] old, Device device) {
    int[] array = Scratch.atLeast(old, count);
    device.download(buffer, 0, array, count);
    return array;
  }

  Hits hits() {
    return new Hits(words, labels);
  }

  /** Returns each event's segments. */
  List<List<Segment>> segments(Store store) {
    var hits = hits();
    var found = new Segments(starts, lists);
    List<List<Segment>> byEvent =
        Stream.<List<Segment>>generate(ArrayList::new).limit(store.events).toList();
    for (int segment = 0; segment < store.segmentCount; segment++) {
      List<Segment.Hit> own = new ArrayList<>();
      for (int index = 0; index < found.size(segment); index++) {
        int hit = found.hit(segment, index);
        own.add(
            new Segment.Hit(hits.id(hit), hits.row(hit), hits.x(hit), hits.y(hit), hits.z(hit)));
      }
      int slot = hits.slot(found.hit(segment, 0));
      int sectors = store.slots / store.events;
      byEvent.get(slot / sectors).add(new Segment(slot % sectors, own));
    }
    return byEvent;
  }
}
