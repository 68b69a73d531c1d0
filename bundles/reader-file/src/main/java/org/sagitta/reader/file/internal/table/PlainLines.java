package org.sagitta.reader.file.internal.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.DoubleStream;

/**
 * A short cut past the CSV parser for the lines that make up most tables: no quotes, no spaces, and
 * decimals in the cells that count. It reads those in one pass over their bytes. To the parser it
 * is the stream of all other lines, which it hands out singly so that neither runs ahead.
 */
final class PlainLines extends InputStream {
  /** Those that a double holds exactly. */
  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

  /** A double holds every whole number below this. */
  private static final long EXACT = 1L << 53;

  /** Digits after so many are dropped, so that a long holds them. */
  private static final long FULL = 100_000_000_000_000_000L;

  /** More than the relative error from dropped digits and two roundings. */
  private static final double DOUBT = 1e-15;

  private static final int MAX_WHOLE_DIGITS = 15;

  /** After so many other lines in a row, the parser gets the rest of the table in bulk. */
  private static final int PATIENCE = 256;

  /** Below this lie the space, the quote, the #, control characters and all that is not ASCII. */
  private static final byte FIRST_PLAIN = '$';

  private static final int NOT_PLAIN = -1;

  private final InputStream source;
  private final char separator;

  /** It has a zero after its end, at which no line is plain. */
  private final byte[] text = new byte[CsvFormat.BUFFER_BYTES + 1];

  private int next;
  private int end;
  private long line;
  private byte lastHandedOut;
  private int othersInARow;

  PlainLines(InputStream source, char separator) {
    this.source = source;
    this.separator = separator;
  }

  /** Returns the number of the line that {@link #readPlain} has just read. */
  long line() {
    return line;
  }

  /** Reads the selected cells of the next line, if it is plain and has just these cells. */
  boolean readPlain(boolean[] selected, int decimalMark, double[] values) {
    if (lastHandedOut != '\n' || othersInARow >= PATIENCE) {
      return false;
    }
    int at = next;
    for (int cell = 0; cell < selected.length; cell++) {
      if (cell > 0 && text[at++] != separator) {
        return false;
      }
      at = selected[cell] ? readNumber(at, decimalMark, values, cell) : skipCell(at);
      if (at == NOT_PLAIN) {
        return false;
      }
    }
    at += text[at] == '\r' ? 1 : 0;
    if (text[at] != '\n') {
      return false;
    }
    next = at + 1;
    line++;
    othersInARow = 0;
    return true;
  }

  /** Returns the index after the number at an index. */
  private int readNumber(int start, int decimalMark, double[] values, int cell) {
    int minus = text[start] == '-' ? 1 : 0;
    int at = start + minus;
    long digits = 0;
    while (isDigit(text[at])) {
      digits = 10 * digits + (text[at++] - '0');
    }
    if (at == start + minus || at - start > MAX_WHOLE_DIGITS) {
      return NOT_PLAIN;
    }
    int scale = 0;
    if (text[at] == decimalMark && decimalMark != separator) {
      for (at++; isDigit(text[at]); at++) {
        if (digits < FULL) {
          digits = 10 * digits + (text[at] - '0');
          scale++;
        }
      }
    }
    if (text[at] == 'e' && hasShortExponent(at)) {
      int exponent = 10 * (text[at + 2] - '0') + (text[at + 3] - '0');
      scale += text[at + 1] == '-' ? exponent : -exponent;
      at += 4;
    }
    double value = valueOf(digits, scale);
    values[cell] = value * (1 - 2 * minus);
    return Double.isNaN(value) ? NOT_PLAIN : at;
  }

  /** That is a sign and two digits, as C and Python write it. */
  private boolean hasShortExponent(int at) {
    return (text[at + 1] == '+' || text[at + 1] == '-')
        && isDigit(text[at + 2])
        && isDigit(text[at + 3]);
  }

  /**
   * Returns digits over a power of ten, or NaN if that might not give the float or the whole number
   * that the exact value gives. Where both are exact as doubles, one division rounds right.
   */
  private static double valueOf(long allDigits, int allScale) {
    long digits = allDigits;
    int scale = allScale;
    while (digits >= EXACT && scale > 0 && digits % 10 == 0) {
      digits /= 10;
      scale--;
    }
    if (scale < 0 || scale >= POWERS_OF_TEN.length) {
      return digits == 0 ? 0 : Double.NaN;
    }
    double value = (double) digits / POWERS_OF_TEN[scale];
    boolean sure =
        digits < EXACT
            || ((float) (value * (1 - DOUBT)) == (float) (value * (1 + DOUBT))
                && Math.abs(value - Math.rint(value)) > DOUBT * value);
    return sure ? value : Double.NaN;
  }

  private static boolean isDigit(byte character) {
    return (char) (character - '0') <= 9;
  }

  private int skipCell(int start) {
    int at = start;
    while (text[at] >= FIRST_PLAIN && text[at] != separator) {
      at++;
    }
    return at == start ? NOT_PLAIN : at;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (next == end) {
      int filled = source.read(text, 0, text.length - 1);
      if (filled < 0) {
        return filled;
      }
      next = 0;
      end = filled;
      text[end] = 0;
    }
    int most = Math.min(length, end - next);
    int count = othersInARow >= PATIENCE ? most : upToEndOfLine(most);
    System.arraycopy(text, next, into, offset, count);
    next += count;
    return count;
  }

  private int upToEndOfLine(int most) {
    for (int count = 0; count < most; ) {
      byte character = text[next + count++];
      if (lastHandedOut == '\r' && character != '\n') {
        othersInARow = PATIENCE; // The parser ends a line at a lone CR, and so would run ahead.
      }
      lastHandedOut = character;
      if (character == '\n') {
        line++;
        othersInARow++;
        return count;
      }
    }
    return most;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }
}
