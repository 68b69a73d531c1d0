package org.sagitta.reader.file.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sagitta.reader.file.internal.table.CsvFormat;
import org.sagitta.support.input.TableFormat;

/** The formats of event files. Their names tell them apart, but for the two kinds of dump. */
enum Format {
  DUMP("dump"),
  CAV1("dump"),
  HLT("hlt"),
  CAINPACK("cainpack"),
  CLUSTERS("clusters"),
  CSV("csv"),
  CSV_GZ("csv.gz"),
  TSV("tsv"),
  TSV_GZ("tsv.gz"),
  PARQUET(TableFormat.PARQUET);

  private final String ending;

  Format(String ending) {
    this.ending = ending;
  }

  /** Returns the format that a file's name ends in. */
  static Optional<Format> ofName(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Stream.of(values()).filter(format -> name.endsWith("." + format.ending)).findFirst();
  }

  /** Returns the format that a file is read in: what is not binary is a table in text. */
  static Format toRead(Path file) {
    return ofName(file).orElse(file.toString().matches("(?is).*\\.gz") ? CSV_GZ : CSV);
  }

  String ending() {
    return ending;
  }

  /** Returns the name that users choose it by. */
  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '.');
  }

  boolean isTable() {
    return switch (this) {
      case CSV, CSV_GZ, TSV, TSV_GZ, PARQUET -> true;
      default -> false;
    };
  }

  /** Returns how a table is stored. Parquet is the service of a bundle that may come and go. */
  TableFormat table(@Nullable TableFormat parquet) throws IOException {
    if (this != PARQUET) {
      return new CsvFormat(this == TSV || this == TSV_GZ ? '\t' : ',', ending.endsWith(".gz"));
    }
    if (parquet == null) {
      throw new IOException(
          "Parquet needs the bundle sagitta-reader-parquet, of the feature sagitta-parquet");
    }
    return parquet;
  }
}
