package org.sagitta.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FloatsTest {
  @Property
  void everyFloatReadsBackTheSame(@ForAll int bits) {
    Float value = Float.intBitsToFloat(bits);

    assertThat(Float.valueOf(Floats.format(value))).isEqualTo(value);
  }

  @Test
  void theTextIsShortestWhereThatOfJava17IsNot() {
    assertThat(Floats.format(Float.MIN_NORMAL)).isEqualTo("1.1754944E-38");
  }

  /** With -Dsagitta.floats.step=1 this tries every float, in about ten minutes. */
  @Test
  void theFastPathWritesWhatTheLibraryDoes() {
    int step = Integer.getInteger("sagitta.floats.step", 4099);
    byte[] ascii = new byte[21];
    LongStream everyStep = LongStream.iterate(0, bits -> bits >>> 32 == 0, bits -> bits + step);
    LongStream roundNumbers =
        LongStream.range(0, 200 * 24)
            .map(i -> Float.floatToIntBits(Float.parseFloat(i % 200 + "E" + (i / 200 - 16))));

    LongStream.concat(everyStep, roundNumbers)
        .forEach(
            bits -> {
              float value = Float.intBitsToFloat((int) bits);
              String text = new String(ascii, 1, Floats.format(value, ascii, 1) - 1, UTF_8);
              assertEquals(Floats.format(value), text);
            });
  }
}
