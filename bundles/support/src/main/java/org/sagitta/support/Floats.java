package org.sagitta.support;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Writes floats the same way on every JDK, which {@link Float#toString} does not. */
public final class Floats {
  private Floats() {}

  /** Returns the shortest text that reads back as the same float, such as 0.5 or 1.0E-4. */
  public static String format(float value) {
    return NumberOutput.toString(value, true);
  }

  /**
   * Puts the same text into an array, and returns the place behind it. It needs room for 20 bytes,
   * and nearly always makes no object.
   */
  public static int format(float value, byte[] ascii, int place) {
    int end = FloatDigits.write(value, ascii, place);
    if (end != FloatDigits.UNSURE) {
      return end;
    }
    String text = format(value);
    for (int index = 0; index < text.length(); index++) {
      ascii[place + index] = (byte) text.charAt(index);
    }
    return place + text.length();
  }
}
