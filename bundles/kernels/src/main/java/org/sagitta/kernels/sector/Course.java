package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Follower;

/** Which way the following of one seed is going. A step takes two pairs of rows. */
@KernelCode
final class Course {
  /** A track that is steeper to the rows bends too much over two pairs, and takes one. */
  private static final float MAX_SIN_PHI = 0.9f;

  /** The same for a young track, which has more than this variance of q/pT in (GeV/c)⁻². */
  private static final float YOUNG_SIN_PHI = 0.72f;

  private static final float YOUNG_VARIANCE = 3;

  /** +1 while scouting outwards, and -1 on the way in. */
  int direction;

  /** The row at which this way started, and the last of this step. */
  int firstRow;

  int lastRow;

  /** The row in which scouting found the track to end. */
  int outerRow;

  /** Sets out from a row. */
  void start(
      int way,
      int row,
      Follower follower,
      TrackState track,
      Resolution resolution,
      Geometry geometry,
      Conditions conditions) {
    direction = way;
    firstRow = row;
    follower.forget();
    aim(row, follower, track, resolution, geometry, conditions);
  }

  /** Plans a step from a row on, as far as there are rows, and aims at its first pair. */
  void aim(
      int row,
      Follower follower,
      TrackState track,
      Resolution resolution,
      Geometry geometry,
      Conditions conditions) {
    int further =
        abs(track.sinPhi) < (track.qq > YOUNG_VARIANCE ? YOUNG_SIN_PHI : MAX_SIN_PHI) ? 3 : 1;
    lastRow = max(0, min(row + further * direction, conditions.rows() - 1));
    follower.plan(row, lastRow, resolution, geometry);
    aimAtPair(row, follower, geometry);
  }

  /** Aims at the rows that are left of this step, which may be none. */
  void aimAhead(Follower follower, Geometry geometry) {
    if (follower.farRow == lastRow) {
      follower.skip();
    } else {
      aimAtPair(follower.farRow + direction, follower, geometry);
    }
  }

  private void aimAtPair(int row, Follower follower, Geometry geometry) {
    follower.aim(row, row == lastRow ? row : row + direction, geometry);
  }

  /** Returns the last row of this way that belongs to the track, or else its first. */
  int bestRow(Follower follower) {
    return firstRow + direction * max(follower.goodSteps() - 1, 0);
  }
}
