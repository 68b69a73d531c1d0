package org.sagitta.reader.file.internal.table;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.sagitta.support.input.BadInput;

/** Reads the numbers of one table, with a decimal point or a decimal comma. */
final class Decimals {
  private static final Pattern NUMBER = Pattern.compile("\\s*[-+]?\\d+([.,]\\d*)?([eE].*)?\\s*");

  /** So many digits and their power of ten are exact as doubles, so one division rounds right. */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> 10 * power).limit(EXACT_DIGITS + 1).toArray();

  private static final int GROUP_DIGITS = 3;
  private static final int MAX_SHOWN = 40;

  /** The table's decimal mark, once a number has shown it. */
  private char tableMark;

  static boolean isNumber(String cell) {
    return cell.length() <= MAX_SHOWN && NUMBER.matcher(cell).matches();
  }

  /**
   * Reads a range of the parser's buffer, which is not empty.
   *
   * @throws BadInput with no place, if it is no number
   */
  double parse(char[] text, int start, int end) {
    int first = text[start] == '-' ? start + 1 : start;
    int mark = -1;
    long digits = 0;
    for (int at = first; at < end; at++) {
      char digit = (char) (text[at] - '0');
      if (digit <= 9) {
        digits = 10 * digits + digit;
      } else if (mark < 0 && (text[at] == '.' || text[at] == ',')) {
        mark = at;
      } else {
        return parseAny(text, start, end);
      }
    }
    int count = end - first - (mark < 0 ? 0 : 1);
    if (count == 0 || count > EXACT_DIGITS) {
      return parseAny(text, start, end);
    }
    double value = (double) digits;
    if (mark >= 0) {
      if (text[mark] != tableMark) {
        noteMark(text, first, mark, end);
      }
      value /= POWERS_OF_TEN[end - mark - 1];
    }
    return first == start ? value : -value;
  }

  /** In a table with decimal points, 1,234 is likely to be more than a thousand. */
  private void noteMark(char[] text, int start, int mark, int end) {
    boolean mayBeThousands =
        mark == start + 1 && text[start] != '0' && end - mark - 1 == GROUP_DIGITS;
    if (tableMark != 0 && mayBeThousands) {
      throw refusal(
          text,
          start,
          end,
          "is ambiguous, since the table has both decimal marks; save it without separators"
              + " of thousands");
    }
    tableMark = tableMark == 0 ? text[mark] : tableMark;
  }

  /** Reads a number with an exponent, a plus sign or many digits, or NaN. */
  private static double parseAny(char[] text, int start, int end) {
    int comma = start;
    while (comma < end && text[comma] != ',' && text[comma] != '.') {
      comma++;
    }
    boolean hasComma = comma < end && text[comma] == ',';
    if (hasComma) {
      text[comma] = '.';
    }
    try {
      // Java's own suffixes, as in 5d, are no part of a number here.
      if ("dDfF".indexOf(text[end - 1]) < 0) {
        return NumberInput.parseDouble(text, start, end - start, true);
      }
    } catch (NumberFormatException e) {
      // It is refused below, as it was written.
    }
    if (hasComma) {
      text[comma] = ',';
    }
    throw refusal(text, start, end, "is not a number");
  }

  private static BadInput refusal(char[] text, int start, int end, String cause) {
    String shown = new String(text, start, Math.min(end - start, MAX_SHOWN));
    String more = end - start > MAX_SHOWN ? "..." : "";
    return new BadInput('"' + shown.replaceAll("\\p{Cc}", "?") + more + "\" " + cause);
  }
}
