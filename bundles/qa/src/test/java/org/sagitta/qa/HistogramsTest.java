package org.sagitta.qa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.sagitta.qa.Samples.filled;
import static org.sagitta.qa.Samples.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.delivery.Outcome;

class HistogramsTest {
  private static final List<Outcome.Tracked> EVENTS =
      IntStream.range(0, 3).mapToObj(position -> Samples.collision(1, position)).toList();
  private static final Booking UNIT = new Booking("unit", Axis.linear("u", 4, 0, 4));

  private static Histograms read(String json) throws IOException {
    return Histograms.readFrom(new ByteArrayInputStream(json.getBytes(UTF_8)));
  }

  @Test
  void setsThatTravelledApartAddUpToTheBytesOfOne() throws IOException {
    Histograms sum = new Histograms();
    for (int position : new int[] {2, 0, 1}) {
      sum.add(read(json(filled(List.of(EVENTS.get(position))))));
    }

    assertThat(json(sum)).isEqualTo(json(filled(EVENTS)));
    assertThat(sum.find("eta").orElseThrow().total().entries())
        .isPositive()
        .isEqualTo(EVENTS.stream().mapToInt(event -> event.tracks().size()).sum());
  }

  @Test
  void nothingIsLostAtTheEndsOfAnAxis() {
    Histogram histogram = new Histogram(UNIT);
    for (double value : new double[] {-1e-9, 0, Math.nextDown(4.0), 4, Double.NaN}) {
      histogram.fill(value);
    }

    assertThat(IntStream.rangeClosed(0, 5).mapToLong(histogram.total()::count))
        .containsExactly(1L, 1L, 0L, 0L, 1L, 2L);
  }

  @Test
  void statisticsAreThoseOfTheValues() {
    Histogram histogram = new Histogram(new Booking("g", Axis.logarithmic("g", 300, 1, 100)));
    Random random = new Random(1);
    IntStream.range(0, 50_000).forEach(i -> histogram.fill(random.nextGaussian(20, 2)));

    Distribution values = histogram.total();
    assertThat(values.mean()).isCloseTo(20, within(0.03));
    assertThat(values.width()).isCloseTo(2, within(0.03));
    assertThat(values.coreWidth()).isCloseTo(2, within(0.04));
    assertThat(values.quantile(0.977)).isCloseTo(24, within(0.1));
  }

  @Test
  void otherBinsAreRefusedAndNothingIsAdded() throws IOException {
    Histograms set = filled(EVENTS);
    String before = json(set);
    Histograms other = read(before.replace("\"label\" : \"η\"", "\"label\" : \"y\""));

    assertThatThrownBy(() -> set.add(other)).hasMessageContaining("\"eta\" has other axes");
    assertThat(json(set)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [1] | line 1: this is not a JSON of Sagitta's QA histograms
          {"name": "other"} | this is not a JSON of Sagitta's QA histograms
          {"format": "sagitta-qa", "version": 2} | reads version 1, not 2
          {"format": "sagitta-qa", "counters": {"events": 1.5}} | expected a whole number, not 1.5
          {"format": "sagitta-qa"} {} | more follows
          {"format": "sagitta-qa", "settings": [ | end-of-input
          {"histograms": {"h": {"axis": {"bins": 2000000000, "min": 0, "max": 1}}}} | cannot have
          {"histograms": {"h": {"axis": {"bins": 1, "min": 0, "max": 1}, "counts": [[1,1,1,1]]}}} | h has more counts than bins
          """)
  void aFileThatIsNotOursIsRefusedWithItsCause(String json, String cause) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(cause);
  }

  @Property(seed = "1")
  void aDamagedFileIsReadOrRefusedAndACutOneRefused(
      @ForAll @IntRange(min = 0, max = 9999) int place, @ForAll byte wrong) throws IOException {
    Histograms set = new Histograms();
    set.book(UNIT).fill(2);
    set.count("events", 1);
    set.note("settings");
    String json = json(set);
    int at = place % json.length();

    assertThatThrownBy(() -> read(json.substring(0, at))).isInstanceOf(IOException.class);
    Throwable failure =
        catchThrowable(() -> read(json.substring(0, at) + (char) wrong + json.substring(at + 1)));
    assertThat(failure == null || failure instanceof IOException).as("%s", failure).isTrue();
  }
}
