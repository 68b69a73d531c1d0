package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.sqrt;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.language.Lanes;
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
    start(number, tally, fitter, track, hit, routes, ends, cuts);
    nextHit(tally, fitter, track, routes, ends);
    while (fitter.active) {
      fitter.fetch(hit, hits);
      fitter.aim(track, resolution, geometry, conditions);
      step(tally, fitter, track, hit, resolution, blur, field, conditions);
      judgeHit(tally, fitter, track, hit, routes, geometry);
      nextHit(tally, fitter, track, routes, ends);
    }
    finish(number, tally, fitter, track, routes, hits, geometry, conditions, cuts, counters, fits);
  }

  private static void start(
      int number,
      Tally tally,
      Fitter fitter,
      TrackState track,
      Measurement hit,
      Routes routes,
      Ends ends,
      MergeCuts cuts) {
    int lastEnd = routes.lastEnds()[routes.starts()[number]];
    track.load(ends.states(), lastEnd);
    Fitter.restart(track, track.qq);
    fitter.slot = ends.slot(lastEnd);
    fitter.index = routes.end(number);
    tally.first = routes.first(number);
    hit.gate = cuts.outlierChi2();
  }

  @Lanes
  private static void step(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Measurement hit,
      Resolution resolution,
      Blur blur,
      Field field,
      Conditions conditions) {
    fitter.step(track, hit, resolution, blur, field, conditions);
    Material.slow(track, fitter.path, conditions);
    tally.steepness = abs(track.cosPhi) / sqrt(1 + track.tgl * track.tgl);
  }

  private static void judgeHit(
      Tally tally,
      Fitter fitter,
      TrackState track,
      Measurement hit,
      Routes routes,
      Geometry geometry) {
    routes.samples()[fitter.index] =
        tally.steepness * geometry.inversePadLength(Hits.rowOf(fitter.tag));
    if (hit.chi2 < hit.gate) {

      tally.lastKept = fitter.next;
      tally.rejectedInARow = 0;
    } else {
      routes.hits()[fitter.index] = Window.NONE;
      tally.rejectedInARow++;
      if (tally.rejectedInARow >= STRAYED) {
        track.addErrors(KINK_POSITION_VARIANCE, KINK_ANGLE_VARIANCE, 0);
      }
    }
  }

  private static void nextHit(
      Tally tally, Fitter fitter, TrackState track, Routes routes, Ends ends) {
    fitter.index--;
    int mark = routes.hits()[max(fitter.index, tally.first)];
    if (mark < Window.NONE) {
      passTurn(Routes.turnAfter(mark), tally, fitter, track, ends);
    }
    fitter.active = fitter.index >= tally.first;
    fitter.next = routes.hits()[max(fitter.index, tally.first)];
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
    fitter.index--;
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
    if (kept < cuts.minClusters() || abs(track.qPt) > cuts.maxQPt()) {
      return;
    }
    int slot = hits.slot(tally.lastKept);
    Frames.change(track, fitter.slot, slot, geometry, conditions);
    Helix.toPoint(track, hits.x(tally.lastKept), hits.y(tally.lastKept));
    Helix.toPlane(track, hits.x(tally.lastKept));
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
