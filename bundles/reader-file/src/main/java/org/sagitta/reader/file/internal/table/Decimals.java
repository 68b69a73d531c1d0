package org.sagitta.reader.file.internal.table;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.sagitta.support.input.BadInput;

/** Reads the numbers of one table, with a decimal point or a decimal comma. */
final class Decimals {
  private static final Pattern NUMBER = Pattern.compile("\\s*[-+]?\\d+([.,]\\d*)?([eE].*)?\\s*");

  private static final int UNKNOWN = Integer.MIN_VALUE;
  private static final int GROUP_DIGITS = 3;
  private static final int MAX_SHOWN = 40;

  /** The table's decimal mark, once a number has shown it. */
  private int tableMark = UNKNOWN;

  static boolean isNumber(String cell) {
    return cell.length() <= MAX_SHOWN && NUMBER.matcher(cell).matches();
  }

  /** Returns the table's decimal mark, or no character until a number has shown it. */
  int mark() {
    return tableMark;
  }

  /**
   * Reads a range of the parser's buffer, which is not empty.
   *
   * @throws BadInput with no place, if it is none
   */
  double parse(char[] text, int start, int end) {
    int mark = start;
    while (mark < end && text[mark] != ',' && text[mark] != '.') {
      mark++;
    }
    if (mark == end) {
      return parseWithPoint(text, start, end).orElseThrow(() -> noNumber(text, start, end));
    }
    char written = text[mark];
    text[mark] = '.';
    OptionalDouble value = parseWithPoint(text, start, end);
    text[mark] = written;
    if (value.isEmpty()) {
      throw noNumber(text, start, end);
    }
    if (written != tableMark) {
      noteMark(text, text[start] == '-' ? start + 1 : start, mark, end);
    }
    return value.getAsDouble();
  }

  private static OptionalDouble parseWithPoint(char[] text, int start, int end) {
    // Java's own suffixes, as in 5d, are no part of a number here.
    if ("dDfF".indexOf(text[end - 1]) >= 0) {
      return OptionalDouble.empty();
    }
    try {
      return OptionalDouble.of(NumberInput.parseDouble(text, start, end - start, true));
    } catch (NumberFormatException e) {
      return OptionalDouble.empty();
    }
  }

  private static BadInput noNumber(char[] text, int start, int end) {
    return refusal(text, start, end, "is not a number");
  }

  /** In a table with decimal points, 1,234 is likely to be more than a thousand. */
  private void noteMark(char[] text, int start, int mark, int end) {
    boolean mayBeThousands =
        mark == start + 1 && text[start] != '0' && end - mark - 1 == GROUP_DIGITS;
    if (tableMark != UNKNOWN && mayBeThousands) {
      throw refusal(
          text,
          start,
          end,
          "is ambiguous, since the table has both decimal marks; save it without separators"
              + " of thousands");
    }
    tableMark = tableMark == UNKNOWN ? text[mark] : tableMark;
  }

  private static BadInput refusal(char[] text, int start, int end, String cause) {
    String shown = new String(text, start, Math.min(end - start, MAX_SHOWN));
    String more = end - start > MAX_SHOWN ? "..." : "";
    return new BadInput('"' + shown.replaceAll("\\p{Cc}", "?") + more + "\" " + cause);
  }
}
