package org.sagitta.reader.file.internal.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.TableInput;

/** The rows of a table in text. */
final class CsvInput implements TableInput {
  private final InputStream text;
  private final CsvHeader header;
  private final CsvRow row;
  private final PlainLines lines;
  private final Iterator<CsvRow> rows;
  private boolean belowHeader;
  private boolean corrupt;

  CsvInput(InputStream text, ToIntFunction<List<String>> lacking) throws IOException {
    this.text = text;
    byte[] start = text.readNBytes(CsvHeader.MAX_TEXT);
    header = CsvHeader.find(start, lacking);
    row = new CsvRow(header);
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), text);
    lines = new PlainLines(whole, header.separator());
    rows = CsvHeader.dialect(header.separator()).build(row, lines).iterator();
  }

  @Override
  public List<String> headings() {
    return header.headings();
  }

  @Override
  public String headerPlace() {
    return "line " + header.line();
  }

  @Override
  public void select(int... cells) {
    row.select(cells);
  }

  @Override
  public boolean next() {
    if (belowHeader && row.takePlain(lines)) {
      return true;
    }
    belowHeader = true;
    try {
      return rows.hasNext() && rows.next() != null;
    } catch (UncheckedIOException e) {
      IOException cause = Objects.requireNonNull(e.getCause());
      // A gzip file's checksum comes last, and does not tell which text is wrong.
      corrupt = !(cause instanceof EOFException);
      throw BadInput.atLine(row.line(), CsvFormat.cause(cause));
    } catch (CsvParseException e) {
      throw e.getCause() instanceof BadInput bad
          ? bad
          : BadInput.atLine(row.line(), "a cell is too long, or a quote is not closed");
    }
  }

  @Override
  public boolean isCorrupt() {
    return corrupt;
  }

  @Override
  public long position() {
    return row.line();
  }

  @Override
  public String positionName() {
    return "line";
  }

  @Override
  public boolean isEmpty(int cell) {
    return row.misshape == null && row.oddities[cell] == CsvRow.Blank.CELL;
  }

  @Override
  public double number(int cell) {
    if (row.misshape != null) {
      throw BadInput.atLine(row.line(), row.misshape);
    }
    CsvRow.Oddity oddity = row.oddities[cell];
    if (oddity == null || oddity instanceof CsvRow.Digits) {
      return row.values[cell];
    }
    throw refusal(cell, oddity instanceof CsvRow.Fault fault ? fault.cause() : "is empty");
  }

  @Override
  public long largeWhole(int cell) {
    if (row.oddities[cell] instanceof CsvRow.Digits digits && Math.abs(number(cell)) <= 0x1p63) {
      try {
        return new BigDecimal(digits.text()).longValueExact();
      } catch (ArithmeticException | NumberFormatException e) {
        throw refusal(cell, number(cell) + " is out of range or not whole");
      }
    }
    throw refusal(cell, number(cell) + " is out of range");
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
