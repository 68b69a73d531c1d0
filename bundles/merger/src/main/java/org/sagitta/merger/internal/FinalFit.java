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

  /** Fits one track, and keeps it if it is valid and long enough. */
  @Kernel
  static void fitTrack(
      int number,
      Tally tally,
      Fitter fitter,
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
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
      Fits fits) {
    start(number, fitter, track, routes, ends);
    moveOn(tally, fitter, track, routes, ends);
    while (fitter.active) {
      fitter.fetch(routes.hits(), handful, hits, conditions);
      fitter.aim(track, resolution, geometry, conditions);
      step(tally, fitter, track, handful, average, hit, resolution, blur, field, cuts, conditions);
      noteHits(tally, fitter, track, handful, routes, geometry);
      moveOn(tally, fitter, track, routes, ends);
    }
    finish(number, tally, fitter, track, routes, hits, geometry, conditions, cuts, counters, fits);
  }

  private static void start(int number, Fitter fitter, TrackState track, Routes routes, Ends ends) {
    int lastEnd = routes.lastEnds()[routes.starts()[number]];
    track.load(ends.states(), lastEnd);
    Fitter.restart(track, track.qq);
    fitter.slot = ends.slot(lastEnd);
    fitter.start(routes.end(number) - 1, -1, routes.sizes()[number]);
  }

  @Lanes
  private static void step(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
      Resolution resolution,
      Blur blur,
      Field field,
      MergeCuts cuts,
      Conditions conditions) {
    fitter.step(track, handful, average, hit, resolution, blur, field, cuts, conditions);
    Material.slow(track, fitter.path, conditions);
    tally.steepness = abs(track.cosPhi) / sqrt(1 + track.tgl * track.tgl);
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

  private static void moveOn(
      Tally tally, Fitter fitter, TrackState track, Routes routes, Ends ends) {
    fitter.pass(fitter.size);
    while (fitter.active && routes.hits()[fitter.at] < Window.NONE) {
      passTurn(Routes.turnAfter(routes.hits()[fitter.at]), tally, fitter, track, ends);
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
    fitter.pass(1);
    tally.turns++;
  }

  private static void finish(
      int number,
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
    fits.offsets()[number] = 0;
    fits.kept()[number] = Ends.NONE;
    int event = conditions.event(fitter.slot);
    int kept = toIndex(fitter.kept, routes.end(number));
    boolean lost = fitter.chi2 > kept * cuts.outlierChi2();
    if (lost || kept < cuts.minClusters() || abs(track.qPt) > cuts.maxQPt()) {
      return;
    }
    int at = routes.first(number);
    while (routes.hits()[at] < 0) {
      at++;
    }
    int first = routes.hits()[at];
    int slot = hits.slot(first);
    Frames.change(track, fitter.slot, slot, geometry, conditions);
    Helix.toPoint(track, hits.x(first), hits.y(first));
    Helix.toPlane(track, hits.x(first));
    int wedge = conditions.wedge(slot);
    track.save(fits.states(), number);
    fits.wedges()[number] = wedge;
    float alpha = geometry.alpha(wedge);
    int ndf = 2 * kept - 4 * tally.turns - (conditions.bend() == 0 ? 4 : 5);
    if (PlaneParameters.write(
        track, alpha, fitter.chi2, ndf, fits.values(), number * PlaneParameters.SIZE)) {
      fits.offsets()[number] = kept;
      fits.kept()[number] = number;
      counters.count(event, Counters.TRACKS);
    } else {
      counters.count(event, Counters.FAILED_FITS);
    }
  }
}
