package org.sagitta.qa;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Steps through one of Sagitta's CSV tables. Each failure names the file, the line and the cause.
 */
final class Rows implements Closeable {
  private final Path file;
  private final CsvReader<CsvRecord> csv;
  private final Iterator<CsvRecord> records;
  private final Map<String, Integer> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private @Nullable CsvRecord row;

  /** Opens a table at its first row. */
  Rows(Path file, String... required) throws IOException {
    this.file = file;
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + ": there is no such file");
    }
    csv = CsvReader.builder().detectBomHeader(true).ofCsvRecord(file);
    records = csv.iterator();
    try {
      advance();
      for (int column = 0; row != null && column < row.getFieldCount(); column++) {
        columns.put(row.getField(column).strip(), column);
      }
      for (String name : required) {
        if (!has(name)) {
          throw bad("there is no column \"" + name + "\"; give the table as `track` wrote it");
        }
      }
      advance();
    } catch (IOException e) {
      csv.close();
      throw e;
    }
  }

  boolean hasRow() {
    return row != null;
  }

  void advance() throws IOException {
    try {
      row = records.hasNext() ? records.next() : null;
    } catch (CsvParseException | UncheckedIOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IOException(file + ": " + cause.getMessage(), e);
    }
  }

  boolean has(String column) {
    return columns.containsKey(column);
  }

  /** Returns a cell, which is empty if the table lacks its column. */
  String text(String column) {
    Integer index = columns.get(column);
    return row == null || index == null ? "" : row.getField(index);
  }

  <T> T parse(String column, Function<String, T> parser) throws IOException {
    try {
      return parser.apply(text(column));
    } catch (NumberFormatException e) {
      throw bad("%s \"%.40s\" is not a number".formatted(column, text(column)));
    }
  }

  /** Returns a cell's number, or 0 if the table lacks its column. */
  float number(String column) throws IOException {
    return has(column) ? parse(column, Float::parseFloat) : 0;
  }

  IOException bad(String cause) {
    long line = row == null ? 1 : row.getStartingLineNumber();
    return new IOException(file + ": line " + line + ": " + cause);
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
