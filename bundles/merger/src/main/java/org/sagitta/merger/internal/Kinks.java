package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.language.Lanes;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;

/**
 * Finds the tracks that are two particles, as a rule a meson and the muon of its decay. A small
 * kink shows only when all hits on both its sides are weighed, so this looks back over the final
 * fit.
 */
@KernelCode
final class Kinks {
  /** What a decay does to a track: a kick across it in GeV/c, and a share of its momentum. */
  private static final float KICK = 0.012f;

  private static final float MOMENTUM_SHARE = 0.35f;

  /**
   * A slow proton scatters more than the fit assumes, by about this kick over its β. A kink counts
   * only as far as it is likelier than that, less the odds against a proton.
   */
  private static final float PROTON_KICK = 0.0004f;

  private static final float PROTON_MASS2 = 0.938f * 0.938f;
  private static final float AGAINST_PROTON = 3;

  /** The evidence, as in {@link Hindsight}, that a kink needs where tracks are smooth. */
  private static final float MIN_EVIDENCE = 4.5f;

  /** A track that vanishes in the gas has most likely decayed, within so many hits of that end. */
  private static final float LAST_HITS = 18;

  /** So there a kink has this much more evidence. */
  private static final float VANISHING = 6.5f;

  /** A track has not vanished if it ends within so many rows, or cm, of its sector's bounds. */
  private static final int WALL_ROWS = 5;

  private static final float EDGE = 2;
  private static final float END_PLATE = 5;

  /**
   * Distortions that no calibration has mended bend every track a little. A track with this much
   * evidence is called rough, and the more of an event's are, the more a kink needs.
   */
  private static final float ROUGH_EVIDENCE = 3;

  /** What it needs in addition, for each unit by which their share exceeds that of mere decays. */
  private static final float PER_ROUGH_SHARE = 200;

  private static final float USUAL_SHARE = 0.07f;

  /** The step in which a kink lies goes to the piece before it with so many of its hits. */
  private static final int HITS_BEFORE = 3;

  /**
   * In a crowd, strangers bend tracks and end them. It needs this for each unit of its logarithm.
   */
  private static final float PER_CROWDING = 1.7f;

  private Kinks() {}

  /** Finds the place in a fitted track's list at which a kink is likeliest. */
  @Kernel
  static void findKink(
      int track,
      Suspicion suspicion,
      Hindsight hindsight,
      Innovation step,
      int[] innovations,
      Routes routes,
      Trails trails,
      Fits fits,
      Hits hits,
      Geometry geometry,
      Conditions conditions,
      Counters counters) {
    start(track, suspicion, routes, trails, fits, hits, geometry, conditions);
    while (suspicion.step > suspicion.firstStep) {
      read(suspicion, step, innovations);
      weigh(suspicion, hindsight, step, conditions);
    }
    finish(track, suspicion, routes, trails, fits, conditions, counters);
  }

  private static void start(
      int track,
      Suspicion suspicion,
      Routes routes,
      Trails trails,
      Fits fits,
      Hits hits,
      Geometry geometry,
      Conditions conditions) {
    if (fits.kept()[2 * track] == Ends.NONE) {
      return;
    }
    suspicion.firstStep = Trails.firstStep(track, routes);
    suspicion.step = suspicion.firstStep + trails.steps()[track] - 1;
    int first = routes.keptHit(routes.first(track), 1);
    int last = routes.keptHit(routes.end(track) - 1, -1);
    suspicion.below = vanishes(first, hits, geometry, conditions) ? LAST_HITS : 0;
    suspicion.above =
        routes.sizes()[track] - (vanishes(last, hits, geometry, conditions) ? LAST_HITS : 0);

    float qPt = fits.qPt(2 * track);
    float tgl = fits.tgl(2 * track);
    float qPt2 = conditions.bend() == 0 ? Material.UNMEASURED_Q_PT2 : qPt * qPt;
    suspicion.varianceF = KICK * KICK * qPt2;
    suspicion.varianceT = suspicion.varianceF * (1 + tgl * tgl);
    float inverseBeta2 = 1 + PROTON_MASS2 * qPt2 / (1 + tgl * tgl);
    suspicion.protonShare = PROTON_KICK * PROTON_KICK / (KICK * KICK) * inverseBeta2;
    suspicion.varianceQ = MOMENTUM_SHARE * MOMENTUM_SHARE * qPt2;
  }

  private static void read(Suspicion suspicion, Innovation step, int[] innovations) {
    step.load(innovations, suspicion.step);
    suspicion.step--;
  }

  /** Weighs a kink at the step before the one that was read. */
  @Lanes
  private static void weigh(
      Suspicion suspicion, Hindsight hindsight, Innovation step, Conditions conditions) {
    hindsight.takeIn(step);
    hindsight.goBack(step.path, conditions.bend());
    float ofProton = suspicion.evidenceOf(suspicion.protonShare, hindsight) - AGAINST_PROTON;
    float evidence = suspicion.evidenceOf(1, hindsight) - max(ofProton, 0f);
    boolean nearEnd = step.hitsLeft < suspicion.below || step.hitsLeft > suspicion.above;
    float odds = evidence + (nearEnd ? VANISHING : 0f);
    suspicion.place = odds > suspicion.odds ? step.hitsLeft : suspicion.place;
    suspicion.odds = max(odds, suspicion.odds);
    suspicion.evidence = max(evidence, suspicion.evidence);
  }

  private static void finish(
      int track,
      Suspicion suspicion,
      Routes routes,
      Trails trails,
      Fits fits,
      Conditions conditions,
      Counters counters) {
    trails.evidence()[track] = suspicion.odds;
    trails.places()[track] = toIndex(suspicion.place + HITS_BEFORE, routes.sizes()[track] - 1);
    if (fits.kept()[2 * track] != Ends.NONE) {
      int event = conditions.event(fits.slots()[2 * track]);
      boolean rough = suspicion.evidence > ROUGH_EVIDENCE;
      counters.count(event, rough ? Counters.ROUGH_TRACKS : Counters.SMOOTH_TRACKS);
    }
  }

  private static boolean vanishes(int hit, Hits hits, Geometry geometry, Conditions conditions) {
    int row = hits.row(hit);
    return min(row, conditions.rows() - 1 - row) > WALL_ROWS
        && abs(hits.y(hit)) < geometry.halfWidth(row) - EDGE
        && abs(hits.z(hit)) < conditions.driftLength() - END_PLATE;
  }

  /** Cuts a track at its kink if that stands out in its event, and lists it for another fit. */
  @Kernel
  static void cutAtKink(
      int track,
      Cells cells,
      Routes routes,
      Trails trails,
      Fits fits,
      Grid grid,
      Conditions conditions,
      Counters counters) {
    routes.pending()[track] = Ends.NONE;
    if (trails.evidence()[track] <= MIN_EVIDENCE) {
      return;
    }
    int slot = fits.slots()[2 * track];
    cells.enter(slot, grid);
    float rough = counters.get(conditions.event(slot), Counters.ROUGH_TRACKS);
    float smooth = counters.get(conditions.event(slot), Counters.SMOOTH_TRACKS);
    float share = (rough - 1) / (rough + smooth); // it is no witness against itself
    float needed =
        MIN_EVIDENCE
            + PER_ROUGH_SHARE * max(share - USUAL_SHARE, 0f)
            + PER_CROWDING * max(cells.logDensity, 0f);
    if (trails.evidence()[track] > needed) {
      routes.cuts()[track] = trails.places()[track];
      routes.pending()[track] = track;
    }
  }
}
