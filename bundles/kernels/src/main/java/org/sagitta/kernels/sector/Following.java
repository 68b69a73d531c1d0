package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.place;
import static org.sagitta.kernels.language.Ops.sqrt;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.Atomics;
import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Bias;
import org.sagitta.kernels.search.Cells;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Finds;
import org.sagitta.kernels.search.Follower;
import org.sagitta.kernels.search.Grid;
import org.sagitta.kernels.search.Hits;
import org.sagitta.kernels.search.Window;

/** Follows a seed through its sector: outwards to the track's end, and then inwards. */
@KernelCode
final class Following {
  /** The variance in cm² of the hits that give a seed its position and direction. */
  private static final float SEED_VARIANCE = 0.04f;

  /**
   * Scouting may have strayed, and its hits may be met again, so what it has learnt is discounted.
   */
  private static final float TURNING_DISCOUNT = 4;

  /** What scouting has found is kept if it has this score, and the crowd is no denser than this. */
  private static final float MIN_TRUSTED_SCORE = 6;

  private static final float MAX_TRUSTED_CROWDING = 0.5f;

  /** A track is followed until it is so many cm beyond the last pad. */
  private static final float EDGE_MARGIN = 0.7f;

  /** A free hit is preferred to a used one by this much chi2. */
  private static final float USED_PENALTY = 3;

  /** The least score of a tracklet. */
  private static final float MIN_SCORE = 18;

  /** A tracklet is too soft if its q/pT lies so many sigma beyond the cut. */
  private static final float DOUBT = 0.5f;

  private Following() {}

  /** Makes a tracklet of a seed in the wave's row, and claims its hits. */
  @Kernel
  static void followSeed(
      int seed,
      Course course,
      Follower follower,
      TrackState track,
      Measurement hit,
      Average average,
      Window window,
      Cells cells,
      Finds finds,
      Bias bias,
      Resolution resolution,
      int firstHit,
      int row,
      Seeds seeds,
      Hits hits,
      Grid grid,
      Geometry geometry,
      Blur blur,
      SearchCuts cuts,
      Conditions conditions,
      Counters counters,
      Tracklets tracklets) {
    guessTrack(seeds.items()[seed], firstHit, track, seeds, hits, conditions);
    start(
        seeds.slot(seeds.items()[seed]),
        row,
        course,
        follower,
        track,
        window,
        cells,
        resolution,
        grid,
        geometry,
        conditions);
    while (follower.active) {
      follower.advance(track, hit, average, window, cells, resolution, blur, cuts, conditions);
      follower.locate(finds, cells, hits, grid);
      follower.narrow(Finds.FEW, finds, window, cells, hits, grid, cuts, conditions, counters);
      finds.read(hits);
      follower.take(track, average, window, finds);
      passFirstPair(seed, course, follower, finds, geometry, conditions, tracklets);
      follower.look(track, window, cells);
      follower.locate(finds, cells, hits, grid);
      follower.narrow(Finds.FEW, finds, window, cells, hits, grid, cuts, conditions, counters);
      finds.read(hits);
      follower.absorb(track, hit, average, window, finds, bias, cuts);

      passStep(
          seed,
          course,
          follower,
          track,
          window,
          cells,
          finds,
          bias,
          resolution,
          geometry,
          conditions,
          tracklets);
    }
    claim(
        seed,
        seeds.rank(seeds.items()[seed]),
        course,
        follower,
        track,
        hits,
        cuts,
        conditions,
        tracklets);
  }

  private static void guessTrack(
      int item, int firstHit, TrackState track, Seeds seeds, Hits hits, Conditions conditions) {
    int inner = seeds.inner(item);
    int outer = seeds.outer(item);
    float dx = hits.x(outer) - hits.x(inner);
    float dy = hits.y(outer) - hits.y(inner);
    float inverseChord = 1 / sqrt(dx * dx + dy * dy);
    track.x = hits.x(firstHit + item);
    track.y = hits.y(firstHit + item);
    track.z = hits.z(firstHit + item);
    track.cosPhi = dx * inverseChord;
    track.sinPhi = dy * inverseChord;
    track.tgl = (hits.z(outer) - hits.z(inner)) * inverseChord;
    track.bend = conditions.bend();
    track.assumedQPt2 = Material.UNMEASURED_Q_PT2;
    track.addErrors(
        SEED_VARIANCE,
        2 * SEED_VARIANCE * inverseChord * inverseChord,
        Material.Q_PT_SPREAD * Material.Q_PT_SPREAD);
  }

  private static void start(
      int slot,
      int row,
      Course course,
      Follower follower,
      TrackState track,
      Window window,
      Cells cells,
      Resolution resolution,
      Grid grid,
      Geometry geometry,
      Conditions conditions) {
    window.usedPenalty = USED_PENALTY;
    follower.start(row, track, geometry);
    follower.enter(slot, cells, grid);
    resolution.load(row, geometry);
    course.start(1, row, follower, track, resolution, geometry, conditions);
    follower.expect(track.y, geometry, conditions);
  }

  private static void noteHits(
      int seed, Follower follower, Finds finds, Conditions conditions, Tracklets tracklets) {
    tracklets.hits()[place(seed, conditions.rows(), follower.farRow)] = finds.farHit();
    tracklets.hits()[place(seed, conditions.rows(), follower.row)] = finds.nearHit();
  }

  private static void passFirstPair(
      int seed,
      Course course,
      Follower follower,
      Finds finds,
      Geometry geometry,
      Conditions conditions,
      Tracklets tracklets) {
    noteHits(seed, follower, finds, conditions, tracklets);
    course.aimAhead(follower, geometry);
  }

  private static void passStep(
      int seed,
      Course course,
      Follower follower,
      TrackState track,
      Window window,
      Cells cells,
      Finds finds,
      Bias bias,
      Resolution resolution,
      Geometry geometry,
      Conditions conditions,
      Tracklets tracklets) {
    if (follower.pairRows > 0) {
      noteHits(seed, follower, finds, conditions, tracklets);
    }
    int row = follower.farRow + course.direction;
    if (row >= 0
        && row < conditions.rows()
        && follower.ended == 0
        && abs(window.y) < geometry.halfWidth(follower.row) + EDGE_MARGIN) {
      course.aim(row, follower, track, resolution, geometry, conditions);
    } else if (course.direction > 0) {
      bias.forget();
      turn(course, follower, track, cells, resolution, geometry, conditions);
    } else {
      follower.active = false;
    }
    follower.expect(window.y, geometry, conditions);
  }

  /**
   * Heads inwards. In a crowd, a young track may have taken strangers, so it goes over those rows
   * again.
   */
  private static void turn(
      Course course,
      Follower follower,
      TrackState track,
      Cells cells,
      Resolution resolution,
      Geometry geometry,
      Conditions conditions) {
    course.outerRow = course.bestRow(follower);
    boolean again =
        cells.crowding(follower.stepX) > MAX_TRUSTED_CROWDING
            || follower.bestScore < MIN_TRUSTED_SCORE;
    float score = again ? 0 : follower.bestScore;
    track.scaleErrors(TURNING_DISCOUNT);
    course.start(
        -1,
        again ? course.outerRow : course.firstRow - 1,
        follower,
        track,
        resolution,
        geometry,
        conditions);
    follower.score = score;
    follower.bestScore = score;
  }

  /** Bids the score for each hit. The seed's rank in its sector's row makes the bid unique. */
  private static void claim(
      int seed,
      int rank,
      Course course,
      Follower follower,
      TrackState track,
      Hits hits,
      SearchCuts cuts,
      Conditions conditions,
      Tracklets tracklets) {
    int quality = toIndex(4 * follower.bestScore, Hits.CLAIMED / Seeds.MAX_PER_ROW - 1);
    int claim = Hits.CLAIMED + quality * Seeds.MAX_PER_ROW + rank;
    int innerRow = course.bestRow(follower);
    int outerRow = follower.bestScore < MIN_SCORE ? -1 : course.outerRow;
    boolean wanted = abs(track.qPt) - DOUBT * sqrt(track.qq) < cuts.maxQPt();
    tracklets.set(seed, follower.slot, claim, innerRow, outerRow, wanted);
    for (int row = innerRow; row <= outerRow; row++) {
      int hit = tracklets.hit(seed, row, conditions);
      if (hit != Window.NONE) {
        Atomics.max(hits.words(), hit * Hits.SIZE + Hits.TAG, claim);
      }
    }
  }
}
