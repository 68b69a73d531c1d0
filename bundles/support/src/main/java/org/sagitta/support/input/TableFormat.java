package org.sagitta.support.input;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import org.osgi.annotation.versioning.ConsumerType;

/** A way to store a table of numbers. The file reader and writer take Parquet as this service. */
@ConsumerType
public interface TableFormat {
  /** How the names of Parquet files end. */
  String PARQUET = "parquet";

  /**
   * Opens a table.
   *
   * @param lacking says how many of the needed columns a row of headings lacks, for a format that
   *     has to search for its header
   * @throws BadInput if it is not such a table
   */
  TableInput open(Path file, ToIntFunction<List<String>> lacking) throws IOException;

  /** Starts a table in a stream, which is never closed here. */
  TableOutput create(OutputStream out, List<TableOutput.Field> fields) throws IOException;
}
