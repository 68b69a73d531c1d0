package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.language.Lanes;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Kalman;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;

/**
 * Follows a track from pad row to pad row. It keeps a score, the logarithm of the odds that its
 * hits belong together, and the track ends where that score was highest, or at a kink.
 *
 * <p>A step is {@link #aim}, {@link #advance}, the window's search, {@link #take} and {@link
 * #absorb}. Whether a row has a hit is hard to predict, so none of them branches on that.
 */
@KernelCode
public final class Follower {
  /** The score that a missing hit costs: about one row in twelve has none. */
  public static final float MISS = 2.5f;

  /** The score that a row costs where no hit is to be expected. */
  public static final float DEAD_ROW = 0.15f;

  /** A used hit may be two merged clusters, but a run of them is another track's. */
  private static final float USED_EVIDENCE = -1;

  /** Clusters of steeper tracks are too long to be of use. */
  private static final float MAX_SIN_PHI = 0.95f;

  /** Hits lie up to so many cm from their row's nominal x. */
  private static final float MAX_SHIFT = 2;

  /** The weight of the latest pull in the running means. */
  private static final float BIAS_MEMORY = 1f / 6;

  /** The same for the running variance. */
  private static final float SPREAD_MEMORY = 1f / 20;

  /** The variance of a running mean, while the track is smooth. */
  private static final float BIAS_VARIANCE = BIAS_MEMORY / (2 - BIAS_MEMORY);

  /** The chi2 of the two means below which nothing is amiss, and above which there is a kink. */
  private static final float CALM_CHI2 = 2;

  private static final float KINK_CHI2 = 16;

  /** A kink shows only after so many steps. */
  private static final float KINK_DELAY = 4;

  public boolean active;
  public int slot;
  public int row;
  public float rowX;

  /** The x of the last hit less that of its row. It varies slowly, so it holds for the next too. */
  public float shift;

  /** 0 if this row has no hit, 1 if it has a free one, and 2 if a used one. */
  public float outcome;

  /** What this row costs if it has no hit. */
  public float missCost;

  public float score;
  public float bestScore;

  /** Running means of the pulls. After a kink, hits keep lying to one side of the track. */
  public float biasV;

  public float biasZ;

  /** How far the pulls' variance about those means exceeds 1. Noisy hits are then no kink. */
  public float excess;

  /** The steps so far, those up to the best score, and those up to the last calm moment. */
  public float steps;

  public float bestSteps;
  public float calmSteps;

  /** 1 once the track has most likely ended, and else 0. */
  public float ended;

  /** Starts at a track's position in some slot and row. */
  public void start(int startSlot, int startRow, TrackState track, Geometry geometry) {
    active = true;
    slot = startSlot;
    row = startRow;
    shift = clampShift(track.x - geometry.x(row));
  }

  /** Starts the counts, the score and the running means afresh. */
  public void forget() {
    score = 0;
    bestScore = 0;
    biasV = 0;
    biasZ = 0;
    steps = 0;
    bestSteps = 0;
    calmSteps = 0;
  }

  /** Sets the row for the next step. */
  public void aim(int nextRow, Resolution resolution, Geometry geometry) {
    row = nextRow;
    rowX = geometry.x(nextRow);
    resolution.enter(nextRow, geometry);
  }

  /** Moves on to the row that is aimed at, and opens the window there. */
  @Lanes
  public void advance(
      TrackState track,
      Measurement hit,
      Window window,
      Resolution resolution,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions) {
    Material.scatter(track, Helix.toPlane(track, rowX + shift), conditions);
    float secPhi = 1 / track.cosPhi;
    window.x = track.x;
    window.y = track.y;
    window.z = track.z;
    window.slopeY = track.sinPhi * secPhi;
    window.slopeZ = track.tgl * secPhi;
    resolution.describe(hit, track.z, window.slopeY, window.slopeZ, blur, conditions);
    float lean = track.tgl * window.slopeY;
    window.open(
        track.vv * secPhi * secPhi + hit.varianceY,
        track.zz + lean * (2 * track.vz + lean * track.vv) + hit.varianceZ,
        cuts);
  }

  /** Sets what a miss costs at the window, which is little where the pads are dead or noisy. */
  public void expect(Window window, Geometry geometry, Conditions conditions) {
    boolean blind =
        conditions.blindPatches() > 0 && geometry.isBlind(slot, row, window.y, conditions);
    missCost = blind ? DEAD_ROW : MISS;
  }

  /** Reads what the search found: a hit, or {@link Window#NONE}. */
  public void take(int found, Measurement hit, Hits hits) {
    int any = max(found, 0);
    hit.x = hits.x(any);
    hit.y = hits.y(any);
    hit.z = hits.z(any);
    outcome = (1 + hits.uses(any)) & ~(found >> 31);
  }

  /** Updates the track and the score with what was taken, and decides whether to go on. */
  @Lanes
  public void absorb(TrackState track, Measurement hit, Window window, SearchCuts cuts) {
    boolean found = outcome > 0;
    hit.x = found ? hit.x : track.x;
    hit.y = found ? hit.y : track.y;
    hit.z = found ? hit.z : track.z;
    hit.gate = found ? Window.FREE_HITS_ONLY : 0;
    Kalman.update(track, hit);
    shift = found ? clampShift(hit.x - rowX) : shift;

    float ofHit = outcome > 1 ? USED_EVIDENCE : max(window.evidence(), -MISS);
    score += found ? ofHit : -missCost;
    steps += 1;
    bestSteps = score > bestScore ? steps : bestSteps;
    bestScore = max(score, bestScore);

    float memory = found ? BIAS_MEMORY : 0;
    float surpriseV = hit.pullV - biasV;
    float surpriseZ = hit.pullZ - biasZ;
    biasV += memory * surpriseV;
    biasZ += memory * surpriseZ;
    float surprise2 = 0.5f * (surpriseV * surpriseV + surpriseZ * surpriseZ);
    excess += memory * (SPREAD_MEMORY / BIAS_MEMORY) * (surprise2 - 1 - excess);
    float biasChi2 = (biasV * biasV + biasZ * biasZ) / (BIAS_VARIANCE * max(1 + excess, 1f));
    calmSteps = biasChi2 < CALM_CHI2 ? steps : calmSteps;
    boolean kinked = biasChi2 > KINK_CHI2;
    bestSteps = kinked ? min(bestSteps, calmSteps - KINK_DELAY) : bestSteps;

    boolean hopeful = score > bestScore - MISS * cuts.missedRows();
    ended = hopeful && !kinked && crossesRow(track) ? 0f : 1f;
  }

  /** Returns whether a track crosses its row steeply enough, and is a number at all. */
  public static boolean crossesRow(TrackState track) {
    return abs(track.sinPhi) < MAX_SIN_PHI;
  }

  /** Returns how many of the steps so far belong to the track. */
  public int goodSteps() {
    return toIndex(bestSteps, 1 << 30);
  }

  private static float clampShift(float value) {
    return max(-MAX_SHIFT, min(value, MAX_SHIFT));
  }
}
