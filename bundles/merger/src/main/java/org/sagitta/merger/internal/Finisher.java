package org.sagitta.merger.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sagitta.api.Stage;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.kernels.model.Setup;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.sector.SectorBatch;

/** The launches that chain joined segments into tracks, fit them and bring them to the host. */
final class Finisher {
  private final Device device;
  private final RoutesBuffers routes;
  private final TrailsBuffers trails;
  private final FitsBuffers fits;
  private final ResultsBuffers results;
  private final Buffer<int[]> count;
  private final FindStartKernel findStart;
  private final ListHitsKernel listHits;
  private final FitTrackKernel fitTrack;
  private final FindKinkKernel findKink;
  private final CutAtKinkKernel cutAtKink;
  private final PackTrackKernel packTrack;
  private final ApproachBeamKernel approachBeam;
  private final VertexFinder vertexFinder = new VertexFinder();
  private final int[] trackCount = new int[1];
  private final int[] hitCount = new int[1];
  private int[] counters = {};
  private int[] offsets = {};

  Finisher(Device device) {
    this.device = device;
    routes = new RoutesBuffers(device);
    trails = new TrailsBuffers(device);
    fits = new FitsBuffers(device);
    results = new ResultsBuffers(device);
    count = device.newBuffer(int[].class);
    count.reserve(1);
    findStart = new FindStartKernel(device);
    listHits = new ListHitsKernel(device);
    fitTrack = new FitTrackKernel(device);
    findKink = new FindKinkKernel(device);
    cutAtKink = new CutAtKinkKernel(device);
    packTrack = new PackTrackKernel(device);
    approachBeam = new ApproachBeamKernel(device);
  }

  List<Tracks> run(SectorBatch batch, Joiner joined, MergeCuts cuts) {
    device.enter(Stage.FIT);
    int chains = chain(batch, joined, cuts);
    int tracks = 2 * chains;
    Setup setup = batch.setup();
    reserve(chains, tracks);
    Buffer<int[]> innovations = batch.retireGrid();
    innovations.reserve(Trails.room(chains, hitCount[0]) * Innovation.SIZE);
    fit(batch, joined, cuts, innovations);
    findKink.launch(
        chains,
        innovations,
        routes,
        trails,
        fits,
        batch.hits(),
        setup.geometry(),
        setup.conditions(),
        batch.counters());
    cutAtKink.launch(
        chains, routes, trails, fits, batch.grid(), setup.conditions(), batch.counters());
    device.compact(routes.pending, chains, count);
    fit(batch, joined, cuts, innovations);

    device.enter(Stage.OUTPUT);
    device.scan(fits.offsets, tracks);
    device.compact(fits.kept, tracks, count);
    results.values.reserve(tracks * Results.SIZE);
    results.offsets.reserve(tracks + 1);
    results.ids.reserve(hitCount[0]);
    device.fill(results.offsets, 1, 0);
    packTrack.launch(
        count, fits, routes, batch.hits(), setup.conditions(), batch.counters(), results);
    approachBeam.launch(
        count, fits, setup.geometry(), setup.interior(), setup.conditions(), results);
    counters = Scratch.atLeast(counters, batch.events() * Counters.SIZE);
    offsets = Scratch.atLeast(offsets, tracks + 1);
    device.download(batch.counters().counts, 0, counters, batch.events() * Counters.SIZE);
    device.download(results.offsets, 0, offsets, tracks + 1);
    device.await();
    return download(batch);
  }

  /** Returns the number of tracks. */
  private int chain(SectorBatch batch, Joiner joined, MergeCuts cuts) {
    int ends = 2 * batch.segmentCount();
    routes.starts.reserve(ends);
    routes.offsets.reserve(ends + 1);
    routes.lastEnds.reserve(ends);
    routes.sizes.reserve(ends);
    routes.cuts.reserve(ends);
    routes.pending.reserve(ends);
    findStart.launch(ends, joined.ends, batch.segments(), joined.extensions, cuts, routes);
    device.scan(routes.offsets, ends);
    device.compact(routes.starts, ends, count);
    device.download(routes.offsets, ends, hitCount, 1);
    device.download(count, 0, trackCount, 1);
    device.await();
    routes.hits.reserve(hitCount[0]);
    routes.samples.reserve(hitCount[0]);
    listHits.launch(count, joined.ends, joined.turns, batch.segments(), joined.extensions, routes);
    return trackCount[0];
  }

  private void reserve(int chains, int pieces) {

    trails.steps.reserve(chains);
    trails.evidence.reserve(chains);
    trails.places.reserve(chains);
    fits.values.reserve(pieces * PlaneParameters.SIZE);
    fits.states.reserve(Scratch.tableLength(device, pieces, TrackState.SIZE));
    fits.slots.reserve(pieces);
    fits.offsets.reserve(pieces + 1);
    fits.kept.reserve(pieces);
  }

  /** Fits the pending tracks, whose number is in {@code count}. */
  private void fit(SectorBatch batch, Joiner joined, MergeCuts cuts, Buffer<int[]> innovations) {
    Setup setup = batch.setup();
    fitTrack.launch(
        count,
        routes,
        joined.ends,
        batch.hits(),
        setup.geometry(),
        setup.fitBlur(),
        setup.field(),
        setup.conditions(),
        cuts,
        batch.counters(),
        innovations,
        trails,
        fits);
  }

  private List<Tracks> download(SectorBatch batch) {
    List<Tracks> events = new ArrayList<>(batch.events());
    List<float[]> eventValues = new ArrayList<>(batch.events());
    int firstTrack = 0;
    for (int at = 0; at < batch.events() * Counters.SIZE; at += Counters.SIZE) {
      int tracks = counters[at + Counters.TRACKS];
      int[] ownOffsets = new int[tracks + 1];
      for (int track = 0; track <= tracks; track++) {
        ownOffsets[track] = offsets[firstTrack + track] - offsets[firstTrack];
      }
      float[] values = new float[tracks * Tracks.VALUES_PER_TRACK];
      int[] ids = new int[ownOffsets[tracks]];
      device.download(results.values, firstTrack * Results.SIZE, values, values.length);
      device.download(results.ids, offsets[firstTrack], ids, ids.length);
      var diagnostics =
          new Tracks.Diagnostics(
              batch.settings().bz() != 0,
              counters[at + Counters.CAPPED_SEARCHES],
              counters[at + Counters.FAILED_FITS]);
      events.add(new Tracks(values, ownOffsets, ids, diagnostics));
      eventValues.add(values);
      firstTrack += tracks;
    }
    device.await();
    for (int event = 0; event < events.size(); event++) {
      Tracks tracks = events.get(event);
      Optional<Vertex> vertex =
          vertexFinder.find(eventValues.get(event), batch.settings().calibration().beam());
      events.set(event, vertex.map(tracks::withVertex).orElse(tracks));
    }
    return events;
  }
}
