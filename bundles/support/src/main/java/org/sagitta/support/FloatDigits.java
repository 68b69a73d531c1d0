package org.sagitta.support;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * The fast path of {@link Floats}. It scales a float to nine digits in double precision, and drops
 * digits while a number that reads back as the float is left. It declines wherever rounding could
 * make it differ from the library.
 */
final class FloatDigits {
  static final int UNSURE = -1;

  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS = DoubleStream.iterate(1, p -> p * 10).limit(23).toArray();

  private static final int DIGITS = 9;
  private static final int MANTISSA = (1 << 23) - 1;

  /** Far above the error of the scaling, in units of the last digit. */
  private static final double DOUBT = 1e-5;

  private FloatDigits() {}

  /** Returns the place behind the text, or {@link #UNSURE}. */
  static int write(float value, byte[] ascii, int place) {
    float size = Math.abs(value);
    // Below a power of two the floats are denser, and the interval that reads back is lopsided.
    if (!(size > 1e-13f && size < 1e7f) || (Float.floatToRawIntBits(size) & MANTISSA) == 0) {
      return UNSURE;
    }
    int exponent = (Math.getExponent(size) * 1233) >> 12; // log10(2) is 1233 / 4096.
    if (size * POWERS[DIGITS - 1 - exponent] >= POWERS[DIGITS]) {
      exponent++;
    }
    double scale = POWERS[DIGITS - 1 - exponent];
    double scaled = size * scale;
    double halfUlp = Math.ulp(size) * scale / 2;
    if (isNearlyWhole(scaled - halfUlp) || isNearlyWhole(scaled + halfUlp)) {
      return UNSURE;
    }
    int dropped = 0;
    int below = (int) (scaled - halfUlp) / 10;
    for (int top = (int) (scaled + halfUlp) / 10; top > below; top /= 10, below /= 10) {
      dropped++;
    }
    double rounded = scaled / POWERS[dropped] + 0.5;
    if (dropped == DIGITS || isNearlyWhole(rounded)) {
      return UNSURE;
    }
    if (value < 0) {
      ascii[place++] = '-';
    }
    return layOut((int) rounded, exponent, ascii, place);
  }

  private static boolean isNearlyWhole(double value) {
    return Math.abs(value - Math.rint(value)) < DOUBT;
  }

  /** Writes digits, of which the first counts 10^exponent, as Float.toString lays them out. */
  private static int layOut(int digits, int exponent, byte[] ascii, int place) {
    if (exponent < 0 && exponent >= -3) {
      Arrays.fill(ascii, place, place + 1 - exponent, (byte) '0');
      ascii[place + 1] = '.';
      return NumberOutput.outputInt(digits, ascii, place + 1 - exponent);
    }
    int point = place + 1 + Math.max(exponent, 0);
    int end = NumberOutput.outputInt(digits, ascii, place + 1);
    while (end <= point + 1) {
      ascii[end++] = '0';
    }
    for (int index = place; index < point; index++) {
      ascii[index] = ascii[index + 1];
    }
    ascii[point] = '.';
    if (exponent >= 0) {
      return end;
    }
    ascii[end] = 'E';
    return NumberOutput.outputInt(exponent, ascii, end + 1);
  }
}
