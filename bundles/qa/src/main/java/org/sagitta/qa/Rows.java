package org.sagitta.qa;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Steps through one of Sagitta's CSV tables, also after a spreadsheet or pandas has saved it again.
 * Each failure names the file, the line and the cause.
 */
final class Rows implements Closeable {
  private static final int MAX_TITLE_ROWS = 100;

  private final Path file;
  private final CsvReader<CsvRecord> csv;
  private final Iterator<CsvRecord> records;
  private final Map<String, Integer> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private int width;
  private @Nullable CsvRecord row;

  /** Opens a table at its first row. */
  Rows(Path file, String... required) throws IOException {
    this.file = file;
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + ": there is no such file");
    }
    csv = open(separator());
    records = csv.iterator();
    try {
      readHeader(required);
      advance();
    } catch (IOException e) {
      csv.close();
      throw e;
    }
  }

  private CsvReader<CsvRecord> open(char separator) throws IOException {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .ofCsvRecord(file);
  }

  private char separator() throws IOException {
    for (char separator : new char[] {',', ';', '\t'}) {
      try (CsvReader<CsvRecord> trial = open(separator)) {
        if (trial.stream().limit(MAX_TITLE_ROWS + 1).anyMatch(Rows::isHeader)) {
          return separator;
        }
      } catch (CsvParseException | UncheckedIOException e) {
        throw unreadable(e);
      }
    }
    throw lacking("event");
  }

  private static boolean isHeader(CsvRecord row) {
    return row.getFieldCount() > 1
        && row.getFields().stream().map(String::strip).anyMatch("event"::equalsIgnoreCase);
  }

  private void readHeader(String... required) throws IOException {
    do {
      advance();
    } while (row != null && !isHeader(row));
    for (; row != null && width < row.getFieldCount(); width++) {
      columns.put(row.getField(width).strip(), width);
    }
    for (String name : required) {
      if (!has(name)) {
        throw lacking(name);
      }
    }
  }

  boolean hasRow() {
    return row != null;
  }

  /** Moves to the next row that is not empty. */
  void advance() throws IOException {
    try {
      do {
        row = records.hasNext() ? records.next() : null;
      } while (row != null && row.getFields().stream().allMatch(String::isBlank));
    } catch (CsvParseException | UncheckedIOException e) {
      throw unreadable(e);
    }
    if (row != null && width > 0 && row.getFieldCount() != width) {
      throw bad("the row has " + row.getFieldCount() + " cells, and the header " + width);
    }
  }

  boolean has(String column) {
    return columns.containsKey(column);
  }

  /** Returns a cell, which is empty if the table lacks its column. */
  String text(String column) {
    Integer index = columns.get(column);
    return row == null || index == null ? "" : row.getField(index).strip();
  }

  <T> T parse(String column, Function<String, T> parser) throws IOException {
    try {
      return parser.apply(text(column));
    } catch (NumberFormatException | ArithmeticException e) {
      String kind = e instanceof ArithmeticException ? "a whole number in range" : "a number";
      throw bad("%s \"%.40s\" is not %s".formatted(column, text(column), kind));
    }
  }

  /** Returns a cell's number, or 0 if the table lacks its column. */
  float number(String column) throws IOException {
    return has(column) ? parse(column, Float::parseFloat) : 0;
  }

  /** Returns a count. pandas writes 4 as 4.0 in a column that has empty cells. */
  int count(String column) throws IOException {
    return parse(column, cell -> new BigDecimal(cell).intValueExact());
  }

  long event() throws IOException {
    return parse("event", cell -> new BigDecimal(cell).longValueExact());
  }

  private IOException lacking(String column) {
    return bad("there is no column \"" + column + "\"; give a table that `track` wrote");
  }

  private IOException unreadable(RuntimeException failure) {
    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
    return new IOException(file + ": " + cause.getMessage(), failure);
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
