package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.sqrt;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.language.Lanes;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Field;
import org.sagitta.kernels.model.Frames;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** Fits a track from its far end back to its start, and rejects the hits that do not belong. */
@KernelCode
final class FinalFit {
  /** After so many outliers in a row it is the track that has strayed, as at a hard scatter. */
  private static final int STRAYED = 3;

  private static final float KINK_POSITION_VARIANCE = 0.3f * 0.3f;
  private static final float KINK_ANGLE_VARIANCE = 0.02f * 0.02f;

  /** The variance of q/pT over itself that a turn adds; it may lead through the inner material. */
  private static final float TURN_MOMENTUM_VARIANCE = 0.2f * 0.2f;

  private FinalFit() {}

  /** Fits a pending track, and keeps each piece of it that is valid and long enough. */
  @Kernel
  static void fitTrack(
      int item,
      Tally tally,
      Fitter fitter,
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
      Innovation innovation,
      Resolution resolution,
      Routes routes,
      Ends ends,
      Hits hits,
      Geometry geometry,
      Blur blur,
      Field field,
      Conditions conditions,
      MergeCuts cuts,
      Counters counters,
      int[] innovations,
      Trails trails,
      Fits fits) {
    start(routes.pending()[item], tally, fitter, track, routes, ends, trails, fits);
    moveOn(tally, fitter, track, routes, ends, hits, geometry, conditions, cuts, counters, fits);
    while (fitter.active) {
      fitter.plan(routes.hits(), hits, conditions);
      fitter.fetch(routes.hits(), track, handful, resolution, hits, geometry, conditions);
      step(
          tally,
          fitter,
          track,
          handful,
          average,
          hit,
          innovation,
          resolution,
          blur,
          field,
          cuts,
          conditions);
      noteStep(tally, fitter, innovation, innovations, trails);
      noteHits(tally, fitter, track, handful, routes, geometry);
      moveOn(tally, fitter, track, routes, ends, hits, geometry, conditions, cuts, counters, fits);
    }
    finish(tally, fitter, track, routes, hits, geometry, conditions, cuts, counters, fits);
  }

  private static void start(
      int number,
      Tally tally,
      Fitter fitter,
      TrackState track,
      Routes routes,
      Ends ends,
      Trails trails,
      Fits fits) {
    int lastEnd = routes.lastEnds()[routes.starts()[number]];
    track.load(ends.states(), lastEnd);
    Fitter.restart(track, track.qq);
    fitter.slot = ends.slot(lastEnd);
    tally.track = number;
    tally.piece = routes.cuts()[number] < routes.sizes()[number] ? 2 * number + 1 : 2 * number;
    tally.step = Trails.firstStep(number, routes);
    tally.endStep = tally.step + Trails.room(1, routes.sizes()[number]);
    trails.steps()[number] = 0;
    drop(2 * number + 1, fits);
    startPiece(tally, fitter, routes, fits);
  }

  private static void startPiece(Tally tally, Fitter fitter, Routes routes, Fits fits) {
    int end = routes.endOfPiece(tally.piece);
    fitter.start(end - 1, -1, end - routes.firstOfPiece(tally.piece));
    fitter.kept = 0;
    fitter.chi2 = 0;
    tally.turns = 0;
    tally.rejectedInARow = 0;
    drop(tally.piece, fits);
  }

  private static void drop(int piece, Fits fits) {
    fits.offsets()[piece] = 0;
    fits.kept()[piece] = Ends.NONE;
  }

  @Lanes
  private static void step(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
      Innovation innovation,
      Resolution resolution,
      Blur blur,
      Field field,
      MergeCuts cuts,
      Conditions conditions) {
    fitter.measure(track, handful, average, hit, resolution, blur, field, cuts, conditions);
    innovation.observe(fitter.path, track, hit, average);
    fitter.update(track, handful, hit);
    Material.slow(track, fitter.path, conditions);
    tally.steepness = abs(track.cosPhi) / sqrt(1 + track.tgl * track.tgl);
  }

  private static void noteStep(
      Tally tally, Fitter fitter, Innovation innovation, int[] innovations, Trails trails) {
    if (tally.step < tally.endStep) {
      innovation.hitsLeft = fitter.left;
      innovation.save(innovations, tally.step);
      tally.step++;
      trails.steps()[tally.track]++;
    }
  }

  /** Notes the paths across the pads, and strikes out the outliers. */
  private static void noteHits(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Handful handful,
      Routes routes,
      Geometry geometry) {
    float perPath = tally.steepness * geometry.inversePadLength(Hits.rowOf(fitter.where));
    int last = fitter.at - fitter.size + 1;
    routes.samples()[fitter.at] = perPath;
    routes.samples()[max(fitter.at - 1, last)] = perPath;
    routes.samples()[max(fitter.at - 2, last)] = perPath;
    routes.samples()[last] = perPath;
    if (handful.kept < handful.size) {
      reject(tally, fitter, track, handful, routes);
    } else {
      tally.rejectedInARow = 0;
    }
  }

  private static void reject(
      Tally tally, Fitter fitter, TrackState track, Handful handful, Routes routes) {
    for (int index = 0; index < fitter.size; index++) {
      tally.rejectedInARow = handful.keeps(index) ? 0 : tally.rejectedInARow + 1;
      if (!handful.keeps(index)) {
        routes.hits()[fitter.at - index] = Window.NONE;
      }
    }
    if (tally.rejectedInARow >= STRAYED) {
      track.addErrors(KINK_POSITION_VARIANCE, KINK_ANGLE_VARIANCE, 0);
    }
  }

  /** Goes to the next hit. Beyond a kink the fit starts anew, from where it has come to. */
  private static void moveOn(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Routes routes,
      Ends ends,
      Hits hits,
      Geometry geometry,
      Conditions conditions,
      MergeCuts cuts,
      Counters counters,
      Fits fits) {
    fitter.pass(fitter.size);
    passMarks(tally, fitter, track, routes, ends);
    if (!fitter.active && (tally.piece & 1) == 1) {
      finish(tally, fitter, track, routes, hits, geometry, conditions, cuts, counters, fits);
      tally.piece--;
      Fitter.restart(track, track.qq);
      startPiece(tally, fitter, routes, fits);
      passMarks(tally, fitter, track, routes, ends);
    }
  }

  /** Passes turns, and the hits that an earlier fit has rejected. */
  private static void passMarks(
      Tally tally, Fitter fitter, TrackState track, Routes routes, Ends ends) {
    while (fitter.active && routes.hits()[fitter.at] < 0) {
      if (routes.hits()[fitter.at] != Window.NONE) {
        passTurn(Routes.turnAfter(routes.hits()[fitter.at]), tally, fitter, track, ends);
      }
      fitter.pass(1);
    }
  }

  /**
   * Across a turn only the momentum carries over, roughly. The fit starts anew at the end before
   * it.
   */
  private static void passTurn(int end, Tally tally, Fitter fitter, TrackState track, Ends ends) {
    float qPt = track.qPt;
    float variance = track.qq + TURN_MOMENTUM_VARIANCE * qPt * qPt;
    track.load(ends.states(), end);
    track.qPt = qPt;
    Fitter.restart(track, variance);
    track.qq = variance;
    fitter.slot = ends.slot(end);
    tally.turns++;
  }

  private static void finish(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Routes routes,
      Hits hits,
      Geometry geometry,
      Conditions conditions,
      MergeCuts cuts,
      Counters counters,
      Fits fits) {
    int piece = tally.piece;
    int event = conditions.event(fitter.slot);
    int kept = toIndex(fitter.kept, routes.endOfPiece(piece));
    boolean lost = fitter.chi2 > kept * cuts.outlierChi2();
    if (lost || kept < cuts.minClusters() || abs(track.qPt) > cuts.maxQPt()) {
      return;
    }
    int first = routes.keptHit(routes.firstOfPiece(piece), 1);
    int slot = hits.slot(first);
    Frames.change(track, fitter.slot, slot, geometry, conditions);
    Helix.toPoint(track, hits.x(first), hits.y(first));
    Helix.toPlane(track, hits.x(first));
    fitter.slot = slot;
    track.save(fits.states(), piece);
    fits.slots()[piece] = slot;
    float alpha = geometry.alpha(conditions.wedge(slot));
    int ndf = 2 * kept - 4 * tally.turns - (conditions.bend() == 0 ? 4 : 5);
    if (PlaneParameters.write(
        track, alpha, fitter.chi2, ndf, fits.values(), piece * PlaneParameters.SIZE)) {
      fits.offsets()[piece] = kept;
      fits.kept()[piece] = piece;
    } else {
      counters.count(event, Counters.FAILED_FITS);
    }
  }
}
