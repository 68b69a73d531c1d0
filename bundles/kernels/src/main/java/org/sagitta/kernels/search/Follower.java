package org.sagitta.kernels.search;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.language.Lanes;
import org.sagitta.kernels.model.Average;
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
 * Follows a track through the pad rows, a pair or two at a step. It keeps a score, the logarithm of
 * the odds that its hits belong together, and the track ends where that score was highest, or at a
 * kink.
 *
 * <p>A step is {@link #plan}, {@link #aim}, {@link #advance}, the search for {@link Finds}, and
 * {@link #absorb}. For a second pair, {@link #take}, {@link #aim}, {@link #look} and another search
 * come before that.
 */
@KernelCode
public final class Follower {
  /** The score that a missing hit costs: about one row in twelve has none. */
  public static final float MISS = 2.5f;

  /** The score that a row costs where no hit is to be expected. */
  public static final float DEAD_ROW = 0.15f;

  /** A used hit may be two merged clusters, but a run of them is another track's. */
  private static final float USED_EVIDENCE = -1;

  /**
   * In a crowd a window ends where a stranger is likelier than a miss, but not before this chi2.
   */
  private static final float MIN_SEARCH_CHI2 = 6;

  /** Clusters of steeper tracks are too long to be of use. */
  private static final float MAX_SIN_PHI = 0.95f;

  /** Hits lie up to so many cm from their row's nominal x. */
  private static final float MAX_SHIFT = 2;

  /** The chi2 of the {@link Bias} below which nothing is amiss, and above which there is a kink. */
  private static final float CALM_CHI2 = 2;

  private static final float KINK_CHI2 = 13;

  /**
   * A track that is then lost has most likely strayed onto a decay product already at this chi2.
   */
  private static final float STRAYED_CHI2 = 4;

  /** A kink shows only after so many rows. */
  private static final float KINK_DELAY = 2;

  public boolean active;
  public int slot;

  /** The nominal x of the middle of this step, and from there to its first and last row. */
  public float stepX;

  public float stepReach;

  /** The pair of rows that is searched. They are the same if it has only one. */
  public int row;

  public int farRow;

  /** How many rows the pair has: 2, 1, or 0 if it is left out. */
  public int pairRows;

  /** The same, for lanes. */
  public float rows;

  /** The nominal x half way between them, and from there to the far one. */
  public float middleX;

  public float halfStep;

  /** The x of the last hit less that of its row. It varies slowly, so it holds for the next too. */
  public float shift;

  /** What a row of this step costs if it has no hit. */
  public float missCost;

  /** What a hit in the middle of the window would add to the score. */
  public float evidence;

  public float score;
  public float bestScore;

  /** The rows so far, those up to the best score, and those up to the last calm moment. */
  public float steps;

  public float bestSteps;
  public float calmSteps;

  /** 1 once the track has most likely ended, and else 0. */
  public float ended;

  /** Starts at a track's position in some row. */
  public void start(int startRow, TrackState track, Geometry geometry) {
    active = true;
    farRow = startRow;
    shift = clampShift(track.x - geometry.x(startRow));
  }

  /** Moves into a slot. */
  public void enter(int newSlot, Cells cells, Grid grid) {
    slot = newSlot;
    cells.enter(newSlot, grid);
  }

  /** Starts the counts and the score afresh. */
  public void forget() {
    score = 0;
    bestScore = 0;

    steps = 0;
    bestSteps = 0;
    calmSteps = 0;
  }

  /** Sets the first and last row of the next step. */
  public void plan(int first, int last, Resolution resolution, Geometry geometry) {
    stepReach = 0.5f * (geometry.x(last) - geometry.x(first));
    stepX = geometry.x(first) + stepReach;
    resolution.enter(first, geometry);
  }

  /** Sets the pair of rows that is searched next. */
  public void aim(int near, int far, Geometry geometry) {
    row = near;
    farRow = far;
    pairRows = near == far ? 1 : 2;
    rows = pairRows;
    halfStep = 0.5f * (geometry.x(far) - geometry.x(near));
    middleX = geometry.x(near) + halfStep;
  }

  /** Leaves that pair out. */
  public void skip() {
    pairRows = 0;
    rows = 0;
  }

  /** Looks up the candidates of that pair. */
  public void locate(Finds finds, Cells cells, Hits hits, Grid grid) {
    finds.locate(row, farRow, pairRows, cells, hits, grid);
  }

  /** Narrows them down to at most so many in a row. */
  public void narrow(
      int most,
      Finds finds,
      Window window,
      Cells cells,
      Hits hits,
      Grid grid,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters) {
    finds.narrow(most, row, farRow, window, cells, hits, grid, cuts);
    if (window.budget < 0) {
      counters.count(conditions.event(slot), Counters.CAPPED_SEARCHES);
    }
  }

  /** Flies to the step that is planned, and opens the window on the pair that is aimed at. */
  @Lanes
  public void advance(
      TrackState track,
      Measurement hit,
      Average average,
      Window window,
      Cells cells,
      Resolution resolution,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions) {
    Material.scatter(track, Helix.toPlane(track, stepX + shift), conditions);
    average.clear();
    float secPhi = 1 / track.cosPhi;
    resolution.describe(
        hit, track.y, track.z, track.sinPhi * secPhi, track.tgl * secPhi, blur, conditions);
    float reach2 = stepReach * stepReach * secPhi * secPhi;
    float varianceY = (track.vv + track.ff * reach2) * secPhi * secPhi + hit.varianceY;
    float varianceZ = track.varianceZInPlane() + track.tt * reach2 + hit.varianceZ;
    window.weigh(varianceY, varianceZ);
    float crowding = cells.crowding(stepX);
    float evenOdds = 2 * (window.evidence() + MISS - crowding);
    evidence = window.evidence() - max(crowding, 0f);
    window.open(varianceY, varianceZ, min(max(evenOdds, MIN_SEARCH_CHI2), cuts.maxChi2()));
    look(track, window, cells);
  }

  /** Moves the window along the track to the pair that is aimed at. So near, it is a parabola. */
  @Lanes
  public void look(TrackState track, Window window, Cells cells) {
    float secPhi = 1 / track.cosPhi;
    float bending = track.curvature() * secPhi * secPhi * secPhi;
    float zByY = track.tgl * track.sinPhi;
    float dx = middleX - stepX;
    float sagitta = 0.5f * bending * (dx * dx + halfStep * halfStep);
    window.x = track.x + dx;
    window.y = track.y + track.sinPhi * secPhi * dx + sagitta;
    window.z = track.z + track.tgl * secPhi * dx + sagitta * zByY;
    window.slopeY = track.sinPhi * secPhi + bending * dx;
    window.slopeZ = track.tgl * secPhi + bending * dx * zByY;
    cells.cover(window, 1 / middleX, halfStep);
  }

  /**
   * Sets what a miss costs at some y of the row that is aimed at, which is little where the pads
   * are dead or noisy.
   */
  public void expect(float y, Geometry geometry, Conditions conditions) {
    boolean blind = conditions.blindPatches() > 0 && geometry.isBlind(slot, row, y, conditions);
    missCost = blind ? DEAD_ROW : MISS;
  }

  /** Adds what was found in a pair to the step's mean and to the score. */
  @Lanes
  public void take(TrackState track, Average average, Window window, Finds finds) {
    finds.choose(window);
    average.look(track, finds.nearX, finds.nearY, finds.nearZ);
    average.add(min(finds.nearKind, 1f));
    average.look(track, finds.farX, finds.farY, finds.farZ);
    average.add(min(finds.farKind, 1f));
    float nearShift = finds.nearKind > 0 ? finds.nearX - middleX + halfStep : shift;
    shift = clampShift(finds.farKind > 0 ? finds.farX - middleX - halfStep : nearShift);
    count(min(rows, 1f), finds.nearKind, window.chi2(finds.nearX, finds.nearY, finds.nearZ));
    count(max(rows - 1, 0f), finds.farKind, window.chi2(finds.farX, finds.farY, finds.farZ));
  }

  /** Takes the step's last pair, updates the track, and decides whether to go on. */
  @Lanes
  public void absorb(
      TrackState track,
      Measurement hit,
      Average average,
      Window window,
      Finds finds,
      Bias bias,
      SearchCuts cuts) {
    take(track, average, window, finds);
    average.close(track, hit);
    Kalman.update(track, hit);
    bias.watch(hit);
    calmSteps = bias.chi2() < CALM_CHI2 ? steps : calmSteps;
    boolean kinked = bias.chi2() > KINK_CHI2;
    boolean hopeful = score > bestScore - MISS * cuts.missedRows();
    float calm = calmSteps - (kinked ? KINK_DELAY : 1f);
    boolean strayed = !hopeful && bias.statedChi2() > STRAYED_CHI2;
    bestSteps = kinked || strayed ? min(bestSteps, calm) : bestSteps;
    ended = hopeful && !kinked && crossesRow(track) ? 0f : 1f;
  }

  /** Scores one row, or none. */
  private void count(float present, float kind, float chi2) {
    float ofHit = kind > 1 ? USED_EVIDENCE : max(evidence - 0.5f * chi2, -MISS);
    score += kind > 0 ? ofHit : -missCost * present;
    steps += present;
    bestSteps = score > bestScore ? steps : bestSteps;
    bestScore = max(score, bestScore);
  }

  /** Returns whether a track crosses its row steeply enough, and is a number at all. */
  public static boolean crossesRow(TrackState track) {
    return abs(track.sinPhi) < MAX_SIN_PHI;
  }

  /** Returns how many of the rows so far belong to the track. */
  public int goodSteps() {
    return toIndex(bestSteps, 1 << 30);
  }

  private static float clampShift(float value) {
    return max(-MAX_SHIFT, min(value, MAX_SHIFT));
  }
}
