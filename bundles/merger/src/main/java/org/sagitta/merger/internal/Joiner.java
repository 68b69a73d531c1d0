package org.sagitta.merger.internal;

import org.sagitta.api.Stage;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Setup;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.runtime.Scratch;
import org.sagitta.kernels.sector.SectorBatch;

/** The launches that fit the segments' ends, join them in pairs and extend them. */
final class Joiner {
  /**
   * The longest gap in cm that each round bridges. Most partners are near and cheap to find. The
   * last round serves the ends whose first choice went to another.
   */
  private static final float[] GAPS = {20, 220, 220};

  final EndsBuffers ends;
  final ExtensionsBuffers extensions;
  final TurnsBuffers turns;

  private final Device device;
  private final DirectoryBuffers directory;
  private final ProposalsBuffers proposals;
  private final FitEndKernel fitEnd;
  private final KeyEndKernel keyEnd;
  private final ListEndKernel listEnd;
  private final FindShelvesKernel findShelves;
  private final ProposeKernel propose;
  private final BidKernel bid;
  private final JoinKernel join;
  private final Buffer<int[]> picked;
  private final PickEndKernel pickEnd;
  private final ExtendEndKernel extendEnd;

  private final LendToEndKernel lendToEnd;
  private final FlyToTurnKernel flyToTurn;
  private final ListTurnKernel listTurn;
  private final ProposeTurnKernel proposeTurn;

  Joiner(Device device) {
    this.device = device;
    ends = new EndsBuffers(device);
    extensions = new ExtensionsBuffers(device);
    directory = new DirectoryBuffers(device);
    proposals = new ProposalsBuffers(device);
    fitEnd = new FitEndKernel(device);
    keyEnd = new KeyEndKernel(device);
    listEnd = new ListEndKernel(device);
    findShelves = new FindShelvesKernel(device);
    propose = new ProposeKernel(device);
    bid = new BidKernel(device);
    join = new JoinKernel(device);
    picked = device.newBuffer(int[].class);
    picked.reserve(1);
    pickEnd = new PickEndKernel(device);
    extendEnd = new ExtendEndKernel(device);

    lendToEnd = new LendToEndKernel(device);
    flyToTurn = new FlyToTurnKernel(device);
    listTurn = new ListTurnKernel(device);
    proposeTurn = new ProposeTurnKernel(device);
    turns = new TurnsBuffers(device);
  }

  void run(SectorBatch batch, MergeCuts cuts) {
    int count = 2 * batch.segmentCount();
    device.enter(Stage.MERGING);
    reserve(count);
    joinAcrossGaps(batch, count, cuts);
    device.enter(Stage.GLOBAL_TRACKING);
    extend(batch, count);
    device.enter(Stage.MERGING);
    joinAcrossTurns(batch, count, cuts);
  }

  private void joinAcrossGaps(SectorBatch batch, int count, MergeCuts cuts) {
    Setup setup = batch.setup();
    fitEnd.launch(
        count,
        batch.segments(),
        batch.hits(),
        setup.geometry(),
        setup.searchBlur(),
        setup.field(),
        setup.conditions(),
        cuts,
        ends);
    for (int round = 0; round < GAPS.length; round++) {
      if (round < GAPS.length - 1) {
        keyEnd.launch(count, ends, setup.conditions(), directory);
        shelve(batch, count);
        listEnd.launch(count, ends, directory);
      }
      propose.launch(
          count,
          GAPS[round],
          round == GAPS.length - 1,
          directory,
          ends,
          setup.geometry(),
          setup.searchCuts(),
          cuts,
          setup.conditions(),
          batch.counters(),
          proposals);
      bid.launch(count, proposals);
      join.launch(count, proposals, ends);
      if (round == 0) {
        lendToEnd.launch(count, ends);
      }
    }

    lendToEnd.launch(count, ends);
  }

  private void extend(SectorBatch batch, int count) {
    Setup setup = batch.setup();
    if (setup.settings().globalTracking()) {
      pickEnd.launch(count, ends, setup.geometry(), setup.conditions(), extensions);
      device.compact(extensions.picked, count, picked);
      extendEnd.launch(
          picked,
          ends,
          batch.hits(),
          batch.grid(),
          setup.geometry(),
          setup.searchBlur(),
          setup.searchCuts(),
          setup.conditions(),
          batch.counters(),
          extensions);
    } else {
      device.fill(extensions.sizes, count, 0);
    }
  }

  private void joinAcrossTurns(SectorBatch batch, int count, MergeCuts cuts) {
    Setup setup = batch.setup();
    flyToTurn.launch(
        count, ends, setup.geometry(), setup.interior(), setup.conditions(), turns, directory);
    shelve(batch, count);
    listTurn.launch(count, turns, directory);

    proposeTurn.launch(
        count,
        directory,
        ends,
        turns,
        setup.searchCuts(),
        cuts,
        setup.conditions(),
        batch.counters(),
        proposals);
    bid.launch(count, proposals);
    join.launch(count, proposals, ends);
  }

  private void shelve(SectorBatch batch, int count) {
    Conditions conditions = batch.setup().conditions();

    device.sortByKey(directory.keys, directory.ends, count);
    int shelves = batch.events() * conditions.wedges() * Directory.SHELVES_PER_WEDGE + 1;
    directory.shelves.reserve(shelves);
    findShelves.launch(count + 1, count, shelves, directory);
  }

  private void reserve(int count) {
    ends.states.reserve(Scratch.tableLength(device, count, TrackState.SIZE));
    ends.places.reserve(count);
    turns.loose.reserve(count);
    turns.states.reserve(Scratch.tableLength(device, count, TrackState.SIZE));
    ends.links.reserve(count);
    directory.keys.reserve(count);
    directory.ends.reserve(count);
    directory.points.reserve(count * Directory.POINT_SIZE);
    proposals.partners.reserve(count);
    proposals.merits.reserve(count);
    proposals.bids.reserve(count);
    extensions.picked.reserve(count);
    extensions.sizes.reserve(count);
    extensions.hits.reserve(Scratch.tableLength(device, count, Extensions.MAX_HITS));
  }
}
