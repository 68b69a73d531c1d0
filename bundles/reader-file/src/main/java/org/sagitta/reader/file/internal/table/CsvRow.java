package org.sagitta.reader.file.internal.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sagitta.support.input.BadInput;

/**
 * The row that has just been read. Its selected cells go from the parser's buffer into numbers,
 * with no object between. Empty rows, comments and repeats of the header are passed over.
 */
final class CsvRow extends AbstractBaseCsvCallbackHandler<CsvRow> {
  /** These end an endless line, and endless text with no row in it. */
  private static final int MAX_CELLS = 1 << 14;

  private static final int MAX_TEXT_PER_ROW = 1 << 24;

  /** What a cell that is not a plain number holds. */
  sealed interface Oddity {}

  /** Nothing. */
  enum Blank implements Oddity {
    CELL
  }

  /** Text that is no number. */
  record Fault(String cause) implements Oddity {}

  /** A number with more digits than its value keeps. */
  record Digits(String text) implements Oddity {}

  final double[] values;
  final @Nullable Oddity[] oddities;

  /** Why the cells cannot be matched with the headings, if so. */
  @Nullable String misshape;

  private final CsvHeader header;
  private final List<String> headings;
  private final boolean[] selected;
  private final Decimals decimals = new Decimals();
  private long line;
  private long plainLines;
  private int cells;
  private int textSinceRow;
  private int selectedCount;
  private int headingsRepeated;
  private boolean hasOddities;
  private boolean hasText;
  private boolean ignored;

  CsvRow(CsvHeader header) {
    this.header = header;
    headings = header.headings();
    values = new double[headings.size()];
    oddities = new Oddity[headings.size()];
    selected = new boolean[headings.size()];
  }

  void select(int... wanted) {
    Arrays.stream(wanted).forEach(cell -> selected[cell] = true);
    selectedCount = wanted.length;
  }

  long line() {
    return line;
  }

  /** Takes the next line by the short cut, if it is plain. */
  boolean takePlain(PlainLines lines) {
    if (!lines.readPlain(selected, decimals.mark(), values)) {
      return false;
    }
    clearFaults();
    line = lines.line();
    plainLines++;
    return true;
  }

  private void clearFaults() {
    if (hasOddities) {
      Arrays.fill(oddities, null);
      hasOddities = false;
    }
    misshape = null;
  }

  @Override
  protected void handleBegin(long lineOfParser) {
    line = lineOfParser + plainLines;
    clearFaults();
    cells = 0;
    headingsRepeated = 0;
    hasText = false;
    ignored = line <= header.line();
    count(1);
  }

  private void count(int characters) {
    textSinceRow += characters;
    if (textSinceRow > MAX_TEXT_PER_ROW) {
      throw BadInput.atLine(
          line(), "the row, with the empty lines before it, has more than 16,777,216 characters");
    }
  }

  @Override
  protected void handleField(int field, char[] text, int offset, int length, boolean quoted) {
    if (field >= MAX_CELLS) {
      throw BadInput.atLine(line(), "the row has more than " + MAX_CELLS + " cells");
    }
    count(length + 1);
    int start = offset;
    int end = offset + length;
    while (start < end && isSpace(text[start])) {
      start++;
    }
    while (start < end && isSpace(text[end - 1])) {
      end--;
    }
    if (start == end) {
      if (quoted || header.separator() != CsvHeader.SPACE) {
        note(cells++, Blank.CELL);
      }
    } else if (!ignored) {
      take(text, start, end);
    }
  }

  private static boolean isSpace(char character) {
    return character <= ' ' || character == '\u00A0';
  }

  private void take(char[] text, int start, int end) {
    int cell = cells++;
    hasText = true;
    if (cell >= selected.length) {
      misshape =
          "the row has more cells than the header's %s; decimal commas need quotes or another"
                  .formatted(selected.length)
              + " separator";
    } else if (cell == 0 && isComment(text, start, end)) {
      ignored = true;
    } else if (selected[cell]) {
      parse(cell, text, start, end);
    }
  }

  /** A comment's # stands alone. A spreadsheet's #N/A is a value, and a bad one. */
  private static boolean isComment(char[] text, int start, int end) {
    return text[start] == '#' && (start + 1 == end || isSpace(text[start + 1]));
  }

  private void parse(int cell, char[] text, int start, int end) {
    try {
      values[cell] = decimals.parse(text, start, end);
      if (Math.abs(values[cell]) >= 0x1p53) {
        note(cell, new Digits(new String(text, start, end - start)));
      }
    } catch (BadInput e) {
      note(cell, new Fault(e.reason()));
      String found = new String(text, start, end - start).replace("\uFEFF", "");
      headingsRepeated += found.equals(headings.get(cell).strip()) ? 1 : 0;
    }
  }

  private void note(int cell, Oddity oddity) {
    if (cell < oddities.length) {
      oddities[cell] = oddity;
      hasOddities = true;
    }
  }

  @Override
  protected @Nullable CsvRow buildRecord() {
    if (ignored || !hasText || headingsRepeated == selectedCount) {
      return null;
    }
    if (cells < selected.length) {
      misshape =
          "the row has only %s of the header's %s cells; is the file truncated?"
              .formatted(cells, selected.length);
    }
    textSinceRow = 0;
    return this;
  }
}
