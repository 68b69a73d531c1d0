package org.sagitta.reader.file.internal;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
    return this == PARQUET || text().isPresent();
  }

  /** Returns how a table in text is read and written. */
  Optional<TableFormat> text() {
    return switch (this) {
      case CSV, CSV_GZ -> Optional.of(new CsvFormat(',', this == CSV_GZ));
      case TSV, TSV_GZ -> Optional.of(new CsvFormat('\t', this == TSV_GZ));
      default -> Optional.empty();
    };
  }
}
