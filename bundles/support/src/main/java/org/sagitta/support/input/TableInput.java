package org.sagitta.support.input;

import java.io.Closeable;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * One pass over the rows of a table of numbers. A cell is named by the index of its heading. Faults
 * are thrown as {@link BadInput}, with their place.
 */
@ConsumerType
public interface TableInput extends Closeable {
  /** Returns the headings. */
  List<String> headings();

  /** Names the place of the headings. */
  String headerPlace();

  /** Says, before the first row, which cells will be asked for. */
  void select(int... cells);

  /** Moves to the next row that is not empty, if there is one. After a fault, none can be read. */
  boolean next();

  /** Returns whether a fault of {@link #next} casts doubt on the rows before it too. */
  boolean isCorrupt();

  /** Returns the number of this row in the file. */
  long position();

  /** Returns what {@link #position} counts, such as "line". */
  String positionName();

  /** Returns whether a cell of this row has no value. */
  boolean isEmpty(int cell);

  /** Returns a cell's value. A fault costs only this row. */
  double number(int cell);

  /** Returns a cell's value, which must be whole, with all its 64 bits. */
  default long whole(int cell) {
    double value = number(cell);
    if (value != Math.rint(value)) {
      throw refusal(cell, value + " is not a whole number, or has a separator of thousands");
    }
    if (Math.abs(value) >= 0x1p53) {
      return largeWhole(cell);
    }
    return (long) value;
  }

  /** Returns a whole value that has more digits than a double keeps. */
  long largeWhole(int cell);

  /** Returns the refusal of a cell of this row. */
  default BadInput refusal(int cell, String cause) {
    return new BadInput(
        positionName() + " " + position(), headings().get(cell).strip() + " " + cause);
  }
}
