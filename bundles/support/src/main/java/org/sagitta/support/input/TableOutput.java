package org.sagitta.support.input;

import java.io.IOException;
import org.osgi.annotation.versioning.ConsumerType;

/** Takes a table of numbers, row by row and cell by cell. */
@ConsumerType
public interface TableOutput {
  /** What a column holds. */
  enum Type {
    INT,
    LONG,
    FLOAT
  }

  /** A column. */
  record Field(String name, Type type) {}

  /** Fills the next cell, which is of the type INT or LONG. */
  void putWhole(long value) throws IOException;

  /** Fills the next cell, which is of the type FLOAT. */
  void putFloat(float value) throws IOException;

  /** Ends a row, and leaves its remaining cells empty. */
  void endRow() throws IOException;

  /** Ends the table, and hands all of it to the stream. */
  void finish() throws IOException;
}
