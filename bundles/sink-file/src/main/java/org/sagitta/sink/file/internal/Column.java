package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * A table's column, in any format.
 *
 * @param <R> what a row is made from
 */
record Column<R>(String name, Type type, boolean optional, Cell<R> cell) {
  /** What a column holds. */
  enum Type {
    INT32,
    INT64,
    FLOAT,
    TEXT,
    IDS
  }

  /** Writes a row's one cell. */
  interface Cell<R> {
    void write(R row, Cells out) throws IOException;
  }

  /** The JDK has no such function for floats. */
  interface FloatValue<R> {
    float of(R row);
  }

  static <R> Column<R> int32(String name, ToIntFunction<R> value) {
    return new Column<>(name, Type.INT32, false, (row, out) -> out.int32(value.applyAsInt(row)));
  }

  /** Returns a column of 1 and 0. */
  static <R> Column<R> flag(String name, Predicate<R> value) {
    return int32(name, row -> value.test(row) ? 1 : 0);
  }

  static <R> Column<R> int64(String name, ToLongFunction<R> value) {
    return new Column<>(name, Type.INT64, false, (row, out) -> out.int64(value.applyAsLong(row)));
  }

  static <R> Column<R> float32(String name, FloatValue<R> value) {
    return new Column<>(name, Type.FLOAT, false, (row, out) -> out.float32(value.of(row)));
  }

  static <R> Column<R> text(String name, Function<R, String> value) {
    return new Column<>(name, Type.TEXT, false, (row, out) -> out.text(value.apply(row)));
  }

  static <R> Column<R> ids(String name, Function<R, IntBuffer> value) {
    return new Column<>(name, Type.IDS, false, (row, out) -> out.ids(value.apply(row)));
  }

  /** Returns this column for rows that have an R only sometimes, and else no value. */
  <W> Column<W> within(Function<W, Optional<R>> part) {
    return new Column<>(
        name,
        type,
        true,
        (whole, out) -> {
          Optional<R> row = part.apply(whole);
          if (row.isPresent()) {
            cell.write(row.get(), out);
          } else {
            out.absent();
          }
        });
  }
}
