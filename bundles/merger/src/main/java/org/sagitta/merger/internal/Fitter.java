package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Blur;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Field;
import org.sagitta.kernels.model.Frames;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Kalman;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.Solenoid;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Hits;

/** Takes a track through a list of hits, a handful at a step. */
@KernelCode
final class Fitter {
  /** A fit starts with these variances, in cm² and rad², which say next to nothing. */
  private static final float START_POSITION_VARIANCE = 1;

  private static final float START_ANGLE_VARIANCE = 0.004f;

  /** A fit has at least so many steps, so that a short one still measures a curvature. */
  private static final int MIN_STEPS = 6;

  boolean active;

  /** The frame in which the track is. */
  int slot;

  /** The place in the list of the next hit, the way to the one after it, and how many are left. */
  int at;

  int way;
  int left;

  /** The most hits of a step, and those of this one. */
  int most;

  int size;

  /** The slot and row of this step's first hit, as in a tag. */
  int where;

  /** The length of the last step. */
  float path;

  /** The number of hits that the fit has kept, and the sum of their chi2. */
  float kept;

  float chi2;

  /** Forgets all but a rough value of q/pT, whose variance is given. */
  static void restart(TrackState track, float varianceQPt) {
    float qPt2 = track.qPt * track.qPt;
    track.assumedQPt2 =
        track.bend == 0 ? Material.UNMEASURED_Q_PT2 : 0.8f * qPt2 + 0.2f * varianceQPt;
    track.scaleErrors(0);
    track.addErrors(
        START_POSITION_VARIANCE,
        START_ANGLE_VARIANCE,
        min(100 * varianceQPt + 0.1f * qPt2, Material.Q_PT_SPREAD * Material.Q_PT_SPREAD));
  }

  /** Sets out through so many hits. */
  void start(int first, int direction, int count) {
    at = first;
    way = direction;
    left = count;
    most = max(1, min(count / MIN_STEPS, Handful.MAX_SIZE));
    active = count > 0;
  }

  /** Moves on by so many places. */
  void pass(int places) {
    at += way * places;
    left -= places;
    active = left > 0;
  }

  /**
   * Decides how many hits come next. As a phase of its own, it lets a block's cache misses overlap.
   */
  void plan(int[] list, Hits hits, Conditions conditions) {
    where = hits.where(list[at]);
    int count = min(most, left);
    int second = isNear(list[at + way * min(1, count - 1)], hits, conditions);
    int third = second & isNear(list[at + way * min(2, count - 1)], hits, conditions);
    int fourth = third & isNear(list[at + way * (count - 1)], hits, conditions);
    size = min(count, 1 + second + third + fourth);
  }

  /** Returns 1 if a hit may be averaged with the step's first, and else 0. */
  private int isNear(int hit, Hits hits, Conditions conditions) {
    int rows = hits.where(max(hit, 0)) - where;
    return ~(hit | (conditions.averagedRows() - rows) | (conditions.averagedRows() + rows)) >>> 31;
  }

  /** Reads those hits, and takes up their frame and their errors. */
  void fetch(
      int[] list,
      TrackState track,
      Handful handful,
      Resolution resolution,
      Hits hits,
      Geometry geometry,
      Conditions conditions) {
    handful.read(list, at, way, size, hits);
    resolution.enter(Hits.rowOf(where), geometry);
    if (Hits.slotOf(where) != slot) {
      Frames.change(track, slot, Hits.slotOf(where), geometry, conditions);
      slot = Hits.slotOf(where);
    }
  }

  /**
   * Flies to the middle of those hits, and makes one measurement of the ones that are no outliers.
   */
  void measure(
      TrackState track,
      Handful handful,
      Average average,
      Measurement hit,
      Resolution resolution,
      Blur blur,
      Field field,
      MergeCuts cuts,
      Conditions conditions) {
    path = Helix.toPoint(track, 0.5f * (handful.x0 + handful.x3), 0.5f * (handful.y0 + handful.y3));
    Solenoid.deflect(track, path, field, conditions);
    Material.scatter(track, path, conditions);
    float secPhi = 1 / track.cosPhi;
    resolution.describe(
        hit, track.y, track.z, track.sinPhi * secPhi, track.tgl * secPhi, blur, conditions);
    handful.sift(track, hit, cuts.outlierChi2(), average);
  }

  /** Takes in that measurement. */
  void update(TrackState track, Handful handful, Measurement hit) {
    Kalman.update(track, hit);
    kept += handful.kept;
    chi2 += hit.chi2 + handful.scatter;
  }
}
