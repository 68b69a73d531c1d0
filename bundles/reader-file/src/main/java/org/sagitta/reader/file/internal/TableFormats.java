package org.sagitta.reader.file.internal;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.support.input.TableFormat;

/** The ways to store a table. Parquet is the service of another bundle, which may come and go. */
final class TableFormats {
  private TableFormats() {}

  /** Returns the way for one of the formats of tables. */
  static TableFormat of(Format format, @Nullable TableFormat parquet) throws IOException {
    return format
        .text()
        .or(() -> Optional.ofNullable(parquet))
        .orElseThrow(
            () ->
                new IOException(
                    "Parquet needs the bundle sagitta-reader-parquet, of the feature"
                        + " sagitta-parquet"));
  }
}
