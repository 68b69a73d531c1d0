package org.sagitta.farm.internal.reduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Schedule;
import org.sagitta.farm.internal.Fixtures;
import org.sagitta.support.wire.WireException;

class RoundsTest {
  private static final boolean FULL = "full".equals(System.getProperty("sagitta.farm"));
  private static final Duration UNDER_THE_PATIENCE = Network.PATIENCE.minusMillis(100);
  private static final Duration LONG = Duration.ofMinutes(1);

  static List<Schedule> schedules() {
    return List.of(
        Schedule.ALL_TO_ALL, Schedule.STAR, Schedule.tree(1), Schedule.tree(2), Schedule.tree(8));
  }

  private static ByteBuffer value(int member, long round) {
    return Reducer.pack(1, member * 7919L % 1009 - 500 + round);
  }

  private static long[] expected(String reducer, IntStream members, long round) {
    var second = members.mapToLong(m -> Reducer.unpack(value(m, round))[1]).summaryStatistics();
    return switch (reducer) {
      case "min" -> new long[] {1, second.getMin()};
      case "max" -> new long[] {1, second.getMax()};
      default -> new long[] {second.getCount(), second.getSum()};
    };
  }

  private static void assertResult(Reduced result, long[] value, String... missing) {
    assertThat(result.missing()).containsExactly(missing);
    assertThat(Reducer.unpack(result.value())).isEqualTo(value);
  }

  @ParameterizedTest
  @MethodSource("schedules")
  void everyScheduleGivesEveryMemberTheSameSumFor1To300Members(Schedule schedule)
      throws WireException {
    // All-to-all takes half a minute for every size.
    int step = schedule.equals(Schedule.ALL_TO_ALL) && !FULL ? 20 : 1;
    for (int size = 1; size <= 300; size += size < 40 ? 1 : step) {
      Network network = new Network(size, size, RoundsTest::value);

      var result = network.start(size / 2, 5, "sum", schedule, true);
      network.run(UNDER_THE_PATIENCE);

      long[] sum = expected("sum", IntStream.range(0, size), 5);
      assertResult(result.getNow(null), sum);
      assertThat(network.told).hasSize(size);
      assertThat(network.told.values()).allMatch(List.of(result.getNow(null))::equals);
    }
  }

  @Test
  void roundsOverlapWithAnyStarterReducerAndSchedule() throws WireException {
    Network network = new Network(40, 1, RoundsTest::value);
    List<String> reducers = List.of("min", "max", "sum");

    List<CompletableFuture<Reduced>> results =
        IntStream.range(0, 30)
            .mapToObj(n -> network.start(n, n, reducers.get(n % 3), schedules().get(n % 5), false))
            .toList();
    network.run(UNDER_THE_PATIENCE);

    for (int n = 0; n < results.size(); n++) {
      assertResult(
          results.get(n).getNow(null), expected(reducers.get(n % 3), IntStream.range(0, 40), n));
    }
    assertThat(network.told).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("schedules")
  void deadMembersAreNamedAndThoseBelowThemStillCount(Schedule schedule) throws WireException {
    Network network = new Network(30, 2, RoundsTest::value);
    network.dead.addAll(Set.of(1, 4, 29));

    var result = network.start(0, 1, "sum", schedule, false);
    network.run(Network.PATIENCE.multipliedBy(2).plusSeconds(1));

    IntStream alive = IntStream.range(0, 30).filter(member -> !network.dead.contains(member));
    assertResult(result.getNow(null), expected("sum", alive, 1), "w001", "w004", "w029");
  }

  @ParameterizedTest
  @MethodSource("schedules")
  void theOthersGetAResultIfTheStarterAndItsSuccessorDie(Schedule schedule) throws WireException {
    Network network = new Network(10, 3, RoundsTest::value);

    network.start(0, 1, "sum", schedule, true);
    network.dead.addAll(Set.of(0, 1));
    network.run(LONG);

    assertThat(network.told).hasSize(8);
    boolean sentItsOwn = schedule.equals(Schedule.ALL_TO_ALL);
    for (List<Reduced> results : network.told.values()) {
      assertThat(results).hasSize(1);
      assertResult(
          results.get(0),
          expected("sum", IntStream.range(0, 10).filter(m -> m > 1 || (m == 0 && sentItsOwn)), 1),
          sentItsOwn ? new String[] {"w001"} : new String[] {"w000", "w001"});
    }
  }

  @Test
  void aValueThatCannotBeCombinedCountsAsMissing() throws WireException {
    Network network =
        new Network(
            4, 4, (m, round) -> m == 2 ? Reducer.pack(Long.MAX_VALUE) : Reducer.pack(m + 1));

    var result = network.start(0, 1, "sum", Schedule.STAR, false);
    network.run(LONG);

    assertResult(result.getNow(null), new long[] {1 + 2 + 4}, "w002");
  }

  @Test
  void aServiceCanBeTheReducerAndAnUnknownOneIsRefused() throws WireException {
    Reducer or =
        Reducers.of("or", (a, b) -> Reducer.pack(Reducer.unpack(a)[0] | Reducer.unpack(b)[0]));
    Network network = new Network(5, 5, (member, round) -> Reducer.pack(1L << member), or);

    var result = network.start(3, 1, "or", Schedule.tree(2), false);
    network.run(UNDER_THE_PATIENCE);

    assertResult(result.getNow(null), new long[] {31});
    assertThatThrownBy(() -> network.start(0, 2, "mean", Schedule.STAR, false))
        .hasMessage("there is no reducer named mean");
  }

  @ParameterizedTest
  @MethodSource("schedules")
  void mergedHistogramsAreThoseOfOneHost(Schedule schedule) throws IOException {
    List<ByteBuffer> files = new ArrayList<>();
    for (int member = 0; member < 9; member++) {
      files.add(Fixtures.tally(member).json());
    }
    Network network = new Network(9, 6, (member, round) -> files.get(member));

    var result = network.start(4, 1, "histograms", schedule, false);
    network.run(UNDER_THE_PATIENCE);

    assertThat(result.getNow(null).value())
        .isEqualTo(Fixtures.tally(0, 1, 2, 3, 4, 5, 6, 7, 8).json());
  }
}
