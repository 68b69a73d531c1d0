package org.sagitta.kernels.sector;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.Stage;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Assignment;
import org.sagitta.api.tracking.SectorTracks;
import org.sagitta.api.tracking.Segment;
import org.sagitta.api.tracking.Trace;
import org.sagitta.kernels.model.GeometryBuffers;
import org.sagitta.kernels.model.InteriorBuffers;
import org.sagitta.kernels.model.Setup;
import org.sagitta.kernels.runtime.Pool;
import org.sagitta.kernels.search.CountersBuffers;
import org.sagitta.kernels.search.GridBuffers;
import org.sagitta.kernels.search.HitsBuffers;

/** The hits, grid and segments of a batch of events, on their device. */
public final class SectorBatch implements SectorTracks {
  private final Device device;
  private final PartRunner runner;
  private final Pool<PartTracker> trackers;
  private final Consumer<SectorBatch> recycler;
  private final IntConsumer trackPart = this::trackPart;
  private final Census census = new Census();
  private final Layout layout = new Layout();
  private final GeometryBuffers geometry;
  private final InteriorBuffers interior;
  private final Store store;
  private final Adoption adoption;

  private @Nullable Setup setup;
  private @Nullable Object attachment;
  private List<Clusters> input = List.of();
  private Trace trace = Trace.NONE;
  private boolean open;
  private boolean searchable;
  private volatile boolean valid;

  SectorBatch(
      Device device,
      PartRunner runner,
      Pool<PartTracker> trackers,
      Consumer<SectorBatch> recycler) {
    this.device = device;
    this.runner = runner;
    this.trackers = trackers;
    this.recycler = recycler;
    geometry = new GeometryBuffers(device);
    interior = new InteriorBuffers(device);
    store = new Store(device);
    adoption = new Adoption(device);
  }

  /** Returns false if a cluster is invalid. */
  boolean track(Assignment assignment) {
    open = true;
    searchable = true;
    device.enter(Stage.INPUT);
    if (setup == null || !setup.settings().equals(assignment.settings())) {
      setup = null; // its tables are about to be overwritten, which may fail half way
      setup = new Setup(assignment.settings(), device, geometry, interior);
    }
    trace = assignment.trace();
    valid = census.take(assignment);
    if (valid) {
      layout.plan(census, runner.hitsPerPart(), setup.conditions());
      store.prepare(assignment.events().size(), census, layout);
      input = assignment.events();
      runner.forEach(layout.partCount(), trackPart);
      input = List.of();
    }
    if (valid) {
      device.enter(Stage.SELECTION);
      store.gatherSegments();
      store.orderSegments(geometry);
    }
    return valid;
  }

  private void trackPart(int index) {
    PartTracker tracker = trackers.take();
    try {
      if (!tracker.track(layout.part(index), census, input, this)) {
        valid = false;
      }
    } finally {
      trackers.give(tracker);
    }
  }

  /** Returns the settings in the form that kernels take. */
  public Setup setup() {
    return Objects.requireNonNull(setup);
  }

  /** Returns where intermediate results go. */
  public Trace trace() {
    return trace;
  }

  /** Returns the number of events. */
  public int events() {
    return store.events;
  }

  /** Returns the hits. */
  public HitsBuffers hits() {
    return store.hits;
  }

  /** Returns the number of hits. */
  public int hitCount() {
    return store.hitCount;
  }

  /** Returns their grid. */
  public GridBuffers grid() {
    return store.grid;
  }

  /**
   * Gives up the grid's cells, once nothing will be searched any more, and returns their memory.
   */
  public Buffer<int[]> retireGrid() {
    searchable = false;
    return store.grid.cells;
  }

  /** Returns whether the grid is still there. */
  public boolean isSearchable() {
    return searchable;
  }

  /** Returns the segments, slot by slot. */
  public SegmentsBuffers segments() {
    return store.segments;
  }

  /** Returns the number of segments. */
  public int segmentCount() {
    return store.segmentCount;
  }

  /** Returns each event's counters. */
  public CountersBuffers counters() {
    return store.counters;
  }

  /**
   * Returns a later stage's scratch, which stays with this batch's memory and goes with it. Scratch
   * of another class, as from a merger that has since been replaced, is dropped.
   */
  public <T> T attachment(Class<T> type, Function<Device, T> factory) {
    T scratch = type.isInstance(attachment) ? type.cast(attachment) : factory.apply(device);
    attachment = scratch;
    return scratch;
  }

  @Override
  public Device device() {
    return device;
  }

  @Override
  public TrackingSettings settings() {
    return setup().settings();
  }

  @Override
  public List<List<Segment>> toHost() {
    var copy = new HostCopy();
    copy.fetch(store, device);
    return copy.segments(store);
  }

  @Override
  public void adopt(SectorTracks other) {
    if (!(other instanceof SectorBatch share) || share.store.slots != store.slots) {
      throw new IllegalArgumentException(other + " is no share of this batch");
    }
    device.enter(Stage.INPUT);
    adoption.append(share.store, share.device, share.census, store);
    store.orderSegments(geometry);
  }

  @Override
  public void close() {
    if (open) {
      open = false;
      input = List.of();
      trace = Trace.NONE;
      recycler.accept(this);
    }
  }
}
