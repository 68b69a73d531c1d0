package org.sagitta.qa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.sagitta.support.wire.WireException;

class PackedHistogramsTest {
  private static Histograms sample() {
    Histograms set = new Histograms();
    set.note("some settings");
    set.count("events", 3);
    set.book(new Booking("empty", Axis.index("n", 4)));
    set.book(new Booking("flat", Axis.logarithmic("p", 5, 0.1, 7))).add(0, 0, Long.MAX_VALUE);
    Histogram map =
        set.book(new Booking("map", Axis.linear("x", 200, -1, 1), Axis.index("row", 9)));
    map.add(0, 201, -1);
    map.add(3, 1, 128);
    map.add(10, 201, Long.MIN_VALUE);
    return set;
  }

  private static String json(Histograms set) throws IOException {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    set.writeTo(json);
    return json.toString(UTF_8);
  }

  @Test
  void aSetComesBackWhole() throws IOException {
    Histograms back = new Histograms();

    PackedHistograms.addTo(back, PackedHistograms.pack(sample()));

    assertThat(json(back)).isEqualTo(json(sample()));
  }

  @Test
  void otherAxesAreRefused() {
    Histograms other = new Histograms();
    other.book(new Booking("flat", Axis.index("p", 5)));

    assertThatThrownBy(() -> PackedHistograms.addTo(other, PackedHistograms.pack(sample())))
        .isInstanceOf(WireException.class)
        .hasMessageContaining("other axes");
  }
}
