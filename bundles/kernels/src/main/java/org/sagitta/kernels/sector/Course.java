package org.sagitta.kernels.sector;

import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Geometry;
import org.sagitta.kernels.model.Resolution;
import org.sagitta.kernels.search.Follower;

/** Which way the following of one seed is going. */
@KernelCode
final class Course {
  /** +1 while scouting outwards, -1 while collecting hits on the way in. */
  int direction;

  /** The row at which this way started. */
  int firstRow;

  /** Sets out from a row. */
  void start(
      int way,
      int row,
      Follower follower,
      Resolution resolution,
      Geometry geometry,
      Conditions conditions) {
    direction = way;
    firstRow = row;
    follower.forget();
    aim(row, follower, resolution, geometry, conditions);
  }

  /** Aims at a row, and at the next if there is one. */
  void aim(
      int row, Follower follower, Resolution resolution, Geometry geometry, Conditions conditions) {
    follower.aim(row, max(0, min(row + direction, conditions.rows() - 1)), resolution, geometry);
  }

  /** Returns the last row of this way that belongs to the track, or else its first. */
  int bestRow(Follower follower) {
    return firstRow + direction * max(follower.goodSteps() - 1, 0);
  }
}
