package org.sagitta.reader.file.internal.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.sagitta.support.input.BadInput;

/**
 * The header of a table in text.
 *
 * @param lacking how many of the needed columns it lacks
 */
record CsvHeader(long line, char separator, List<String> headings, int lacking) {
  /** The most characters in a cell, and the most bytes up to the end of the header. */
  static final int MAX_TEXT = 1 << 16;

  /** Any run of these is one separator. */
  static final char SPACE = ' ';

  private static final int MAX_TITLE_ROWS = 100;
  private static final char[] SEPARATORS = {',', ';', '\t', '|', SPACE};

  /**
   * Finds the row in the start of a file that, with some separator, names every needed column, or
   * else the most of them.
   */
  static CsvHeader find(byte[] start, ToIntFunction<List<String>> lacking) {
    if (start.length == 0) {
      throw BadInput.atLine(1, "the file is empty; an event with no clusters still has a header");
    }
    CsvHeader best = new CsvHeader(1, ',', List.of(), lacking.applyAsInt(List.of()));
    for (int i = 0; i < SEPARATORS.length && best.lacking > 0; i++) {
      best = best.orBetter(start, SEPARATORS[i], lacking);
    }
    if (best.headings.isEmpty()) {
      throw BadInput.atLine(
          1,
          "no header with the columns x, y and z, separated by commas, semicolons, tabs or spaces;"
              + " the name of a binary file must end in .dump, .hlt, .cainpack, .parquet or .gz");
    }
    return best;
  }

  /** A title may mention the columns too, so the last such row before the numbers wins. */
  private CsvHeader orBetter(byte[] start, char other, ToIntFunction<List<String>> count) {
    CsvHeader best = this;
    try {
      for (CsvRecord row : dialect(other).ofCsvRecord(new ByteArrayInputStream(start))) {
        List<String> cells = headings(row.getFields(), other);
        int lacks = count.applyAsInt(cells);
        boolean isData = !cells.isEmpty() && cells.stream().anyMatch(Decimals::isNumber);
        if (lacks < best.lacking || (lacks == 0 && !isData)) {
          best = new CsvHeader(row.getStartingLineNumber(), other, cells, lacks);
        } else if (best.lacking == 0 && isData) {
          break;
        }
        if (row.getStartingLineNumber() > MAX_TITLE_ROWS) {
          break;
        }
      }
      return best;
    } catch (CsvParseException notATableWithThisSeparator) {
      return best;
    }
  }

  private static List<String> headings(List<String> cells, char separator) {
    List<String> headings = new ArrayList<>(cells);
    if (separator == SPACE) {
      headings.removeIf(cell -> cell.isEmpty() || cell.equals("#"));
    }
    while (!headings.isEmpty() && headings.get(headings.size() - 1).isBlank()) {
      headings.remove(headings.size() - 1);
    }
    return headings;
  }

  /** Returns a parser that leaves it to the caller to judge rows and cells. */
  static CsvReader.CsvReaderBuilder dialect(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .maxBufferSize(MAX_TEXT);
  }
}
