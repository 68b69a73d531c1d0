package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.nio.IntBuffer;

/** Takes a table's cells, from left to right and row by row. */
interface Cells {
  void int32(int value) throws IOException;

  void int64(long value) throws IOException;

  void float32(float value) throws IOException;

  void text(String value) throws IOException;

  void ids(IntBuffer values) throws IOException;

  /** Leaves the cell of an optional column without a value. */
  void absent() throws IOException;

  void endRow() throws IOException;
}
