package org.sagitta.monitor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.sagitta.api.Stage;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.monitor.Plot;

/** A run's counts and times over the last minutes, from which rates follow. Any thread may call. */
final class History {
  /** With a look each second, five minutes. */
  static final int KEPT_LOOKS = 300;

  /** The looks over which the present rates are taken. */
  static final int WINDOW = 10;

  /**
   * The state at one instant.
   *
   * @param stageSeconds summed over all trackers and their threads
   */
  record Look(double seconds, long run, Counters counters, Map<Stage, Double> stageSeconds) {
    double spent(Stage stage) {
      return stageSeconds.getOrDefault(stage, 0.0);
    }
  }

  /** The time between two looks. A figure that it cannot give is NaN. */
  record Span(Look from, Look to) {
    double rate(ToLongFunction<Counters> count) {
      return growth(count) / (to.seconds() - from.seconds());
    }

    double millisPerEvent(Stage stage) {
      double seconds = to.spent(stage) - from.spent(stage);
      double events = growth(Counters::written);
      // The time falls when a tracker is replaced.
      return events == 0 || seconds < 0 ? Double.NaN : 1000 * seconds / events;
    }

    private double growth(ToLongFunction<Counters> count) {
      return (double) (count.applyAsLong(to.counters()) - count.applyAsLong(from.counters()));
    }
  }

  private final List<Look> looks =
      new ArrayList<>(List.of(new Look(0, -1, Counters.ZERO, Map.of())));

  synchronized void add(Look look) {
    if (look.run() != newest().run() || look.counters().read() < newest().counters().read()) {
      looks.clear();
    } else if (looks.size() > KEPT_LOOKS) {
      looks.remove(0);
    }
    looks.add(look);
  }

  synchronized Span present() {
    return new Span(looks.get(Math.max(0, looks.size() - 1 - WINDOW)), newest());
  }

  synchronized Plot plot(String title, ToLongFunction<Counters> count) {
    double now = newest().seconds();
    List<Double> edges = looks.stream().map(look -> look.seconds() - now).toList();
    List<Double> rates =
        IntStream.range(1, looks.size())
            .mapToObj(i -> new Span(looks.get(i - 1), looks.get(i)).rate(count))
            .toList();
    return new Plot(title, "time from now (s)", false, edges, rates);
  }

  private Look newest() {
    return looks.get(looks.size() - 1);
  }
}
