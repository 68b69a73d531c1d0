package org.sagitta.qa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Whether the covariance is true: each deviation over its stated error. */
final class Pulls {
  private static final Axis PULL = Axis.linear("(fit − truth) / error", 100, -5, 5);
  private static final Function<Parameter, Booking> BOOKINGS =
      Parameter.tabulate(parameter -> new Booking("pull_" + parameter.key(), PULL, Resolutions.PT));

  private Pulls() {}

  static void fill(Histograms set, double pt, Deviation deviation) {
    for (Parameter parameter : Parameter.values()) {
      double difference = deviation.in(parameter);
      if (!Double.isNaN(difference)) {
        double variance = deviation.track().covariance(parameter.index(), parameter.index());
        set.book(BOOKINGS.apply(parameter)).fill(pt, difference / Math.sqrt(variance));
      }
    }
  }

  static Optional<Section> section(Histograms set) {
    List<Figure> figures = new ArrayList<>();
    List<Chart> charts = new ArrayList<>();
    List<Series> widths = new ArrayList<>();
    for (Parameter parameter : Parameter.values()) {
      Histogram histogram = set.get(BOOKINGS.apply(parameter));
      Distribution pulls = histogram.total();
      if (pulls.entries() > 0) {
        String name = "pull_" + parameter.key();
        String row = parameter.symbol();
        figures.add(Figure.count(name + "_tracks", row, "Tracks", pulls.entries()));
        figures.add(new Figure(name + "_mean", row, "Mean", pulls.mean(), 2));
        figures.add(new Figure(name + "_width", row, "Width", pulls.width(), 2));
        figures.add(
            Figure.percent(name + "_tail", row, "Beyond ±5", pulls.outside(), pulls.entries()));
        List<Series> series = List.of(Series.counts("tracks", pulls), gaussian(pulls));
        charts.add(new Graph("Pull of " + row, "tracks", Graph.Style.COUNTS_AND_CURVE, series));
        widths.add(Series.profile(row, histogram, Statistic.WIDTH));
      }
    }
    charts.add(Graph.points("Widths against pT", "width", widths));
    String text =
        "With true errors, the primaries' pulls have a mean of 0 and a width of 1. The width is the"
            + " standard deviation within ±5.";
    return Optional.of(new Section("Pulls", text, figures, charts))
        .filter(section -> !figures.isEmpty());
  }

  private static Series gaussian(Distribution pulls) {
    double peak = pulls.entries() * (PULL.edge(2) - PULL.edge(1)) / Math.sqrt(2 * Math.PI);
    return Series.of(
        "true errors",
        PULL,
        bin -> Series.Point.of(bin, peak * Math.exp(-PULL.centre(bin) * PULL.centre(bin) / 2), 0));
  }
}
