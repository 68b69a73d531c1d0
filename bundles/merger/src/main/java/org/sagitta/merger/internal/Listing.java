package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;

/** Fills the directory of ends. */
@KernelCode
final class Listing {
  /** A track that ends within so many rows of the first or last has left the detector. */
  private static final int WALL_ROWS = 4;

  /** So has one that would reach an end plate within so many cm. */
  private static final float WALL_DISTANCE = 4;

  private Listing() {}

  /** Returns whether an end in some row leads out through the inner or outer wall. */
  static boolean isAtWall(int end, int row, Conditions conditions) {
    return ((end & 1) == 0 ? row : conditions.rows() - 1 - row) < WALL_ROWS;
  }

  /** Gives an end its key, before they are sorted. */
  @Kernel
  static void keyEnd(int end, Ends ends, Conditions conditions, Directory directory) {

    boolean leaves = abs(ends.z(end) + WALL_DISTANCE * ends.tgl(end)) > conditions.driftLength();
    boolean open =
        ends.partner(end) == Ends.NONE && !isAtWall(end, ends.row(end), conditions) && !leaves;
    directory.keys()[end] =
        open
            ? Directory.key(Directory.shelf(ends.slot(end), ends.z(end), conditions), ends.tgl(end))
            : Directory.CLOSED;
    directory.ends()[end] = end;
  }

  /** Notes the shelves that start at a place among so many sorted keys, or at their end. */
  @Kernel
  static void findShelves(int place, int count, int shelves, Directory directory) {
    int before = place == 0 ? -1 : Directory.shelfOf(directory.keys()[place - 1]);
    int own = Directory.shelfOf(place == count ? Directory.CLOSED : directory.keys()[place]);
    for (int shelf = before + 1; shelf <= min(own, shelves - 1); shelf++) {
      directory.shelves()[shelf] = place;
    }
  }

  /** Copies what a search looks at first into the sorted order. */
  @Kernel
  static void listEnd(int place, Ends ends, Directory directory) {
    int end = directory.ends()[place];
    if (directory.keys()[place] != Directory.CLOSED) {
      directory.setPoint(
          place, ends.x(end), ends.y(end), ends.z(end), ends.qPt(end), ends.varianceQPt(end));
    }
  }
}
