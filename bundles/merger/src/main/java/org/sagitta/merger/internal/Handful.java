package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.toIndex;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Hits;

/** Up to four neighbouring hits that a fit takes in one step. Spare places repeat the last hit. */
@KernelCode
final class Handful {
  static final int MAX_SIZE = 4;

  /**
   * Residuals have long tails, so beyond this chi2 a hit's weight fades by so much for each unit.
   */
  private static final float FULL_WEIGHT_CHI2 = 6;

  private static final float FADING = 0.08f;
  private static final float LEAST_WEIGHT = 0.25f;

  float size;
  float x0;
  float y0;
  float z0;
  float x1;
  float y1;
  float z1;
  float x2;
  float y2;
  float z2;
  float x3;
  float y3;
  float z3;

  /** The number of hits that are kept. */
  float kept;

  /** A bit for each hit that is kept, the first hit's highest of four. */
  float verdicts;

  /** The sum of the kept hits' chi2 about their mean. */
  float scatter;

  /** Reads so many hits of a list, from a place on, upwards (way 1) or downwards (-1). */
  void read(int[] list, int at, int way, int count, Hits hits) {
    int first = list[at];
    int second = list[at + way * min(1, count - 1)];
    int third = list[at + way * min(2, count - 1)];
    int last = list[at + way * (count - 1)];
    size = count;
    x0 = hits.x(first);
    y0 = hits.y(first);
    z0 = hits.z(first);
    x1 = hits.x(second);
    y1 = hits.y(second);
    z1 = hits.z(second);
    x2 = hits.x(third);
    y2 = hits.y(third);
    z2 = hits.z(third);
    x3 = hits.x(last);
    y3 = hits.y(last);
    z3 = hits.z(last);
  }

  /** Averages the hits that lie within a chi2 of the track, given the variances of one. */
  void sift(TrackState track, Measurement hit, float maxChi2, Average average) {
    average.clear();
    verdicts = 0;
    kept = 0;
    scatter = 0;
    judge(true, x0, y0, z0, track, hit, maxChi2, average);
    judge(size > 1, x1, y1, z1, track, hit, maxChi2, average);
    judge(size > 2, x2, y2, z2, track, hit, maxChi2, average);
    judge(size > 3, x3, y3, z3, track, hit, maxChi2, average);
    float ofSum = ownChi2(average.meanLeft, average.meanAbove, track, hit);
    scatter -= ofSum / max(average.count, LEAST_WEIGHT);
    average.close(track, hit);
  }

  private void judge(
      boolean present,
      float x,
      float y,
      float z,
      TrackState track,
      Measurement hit,
      float maxChi2,
      Average average) {
    average.look(track, x, y, z);
    float inPlane = average.above + track.lean() * average.left;
    float chi2 =
        average.left * average.left * hit.weightV(track) + inPlane * inPlane * hit.weightZ(track);
    boolean good = (present ? chi2 : maxChi2) < maxChi2;
    float one = good ? 1f : 0f;
    float weight = one * max(min(1 + FADING * (FULL_WEIGHT_CHI2 - chi2), 1f), LEAST_WEIGHT);
    average.add(weight);
    kept += one;
    verdicts += verdicts + one;
    scatter += weight * ownChi2(average.left, average.above, track, hit);
  }

  /** Returns the chi2 of residuals by a hit's errors alone. */
  private static float ownChi2(float left, float above, TrackState track, Measurement hit) {
    float inPlane = above + track.lean() * left;
    return left * left * (1 / (hit.varianceY * track.cosPhi * track.cosPhi))
        + inPlane * inPlane * (1 / hit.varianceZ);
  }

  /** Returns whether a hit was kept, by its place. */
  boolean keeps(int index) {
    return (toIndex(verdicts, 15) >> (MAX_SIZE - 1 - index) & 1) != 0;
  }
}
