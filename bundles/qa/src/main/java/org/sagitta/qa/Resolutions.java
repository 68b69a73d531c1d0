package org.sagitta.qa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sagitta.api.Truth;

/** How far the best track of each primary lies from the truth. */
final class Resolutions {
  /** The ranges of pT that get a figure: below the one bin of their axis, in it, and above. */
  private static final List<String> RANGES = List.of("0.15_1", "1_4", "4_30");

  private static final List<String> RANGE_LABELS =
      List.of("pT < 1 GeV/c", "1 to 4 GeV/c", "above 4 GeV/c");
  private static final Axis RANGE = Axis.linear("pT (GeV/c)", 1, 1, 4);
  static final Axis PT = Axis.logarithmic("pT (GeV/c)", 15, 0.15, 36.45);
  private static final Function<Parameter, Booking> AGAINST_PT =
      Parameter.tabulate(parameter -> booking(parameter, "_pt", PT));
  private static final Function<Parameter, Booking> IN_RANGES =
      Parameter.tabulate(parameter -> booking(parameter, "", RANGE));

  private Resolutions() {}

  /** Sizes of errors, in bins fine enough to give a percentile to 0.6 % of itself. */
  private static Booking booking(Parameter parameter, String suffix, Axis by) {
    Axis size = Axis.logarithmic("size of the error (" + unit(parameter) + ")", 1000, 0.01, 1000);
    return new Booking("error_" + parameter.key() + suffix, size, by);
  }

  private static String unit(Parameter parameter) {
    return switch (parameter) {
      case Y, Z -> "mm";
      case SIN_PHI, TGL -> "‰";
      case Q_PT -> "%";
    };
  }

  static void fill(Histograms set, Truth.Particle particle, Deviation deviation) {
    for (Parameter parameter : Parameter.values()) {
      double error =
          switch (parameter) {
            case Y, Z -> 10 * deviation.in(parameter);
            case SIN_PHI, TGL -> 1000 * deviation.in(parameter);
            case Q_PT -> 100 * relativeError(deviation.track().qPt(), particle);
          };
      if (!Double.isNaN(error)) {
        set.book(AGAINST_PT.apply(parameter)).fill(particle.pt(), Math.abs(error));
        set.book(IN_RANGES.apply(parameter)).fill(particle.pt(), Math.abs(error));
      }
    }
  }

  /** Compares with the particle's first cluster wherever the track starts, and with its charge. */
  private static double relativeError(double qPt, Truth.Particle particle) {
    return qPt == 0 ? Double.NaN : qPt * particle.pt() / particle.charge() - 1;
  }

  static Optional<Section> section(Histograms set) {
    List<Figure> figures = new ArrayList<>();
    List<Chart> charts = new ArrayList<>();
    for (Parameter parameter : Parameter.values()) {
      Histogram errors = set.get(IN_RANGES.apply(parameter));
      if (errors.total().entries() > 0) {
        String row = parameter.symbol() + " (" + unit(parameter) + ")";
        for (int range = 0; range < RANGES.size(); range++) {
          double size = Statistic.PERCENTILE_68.of(errors.slice(range));
          figures.add(new Figure(name(parameter, range), row, RANGE_LABELS.get(range), size, 2));
        }
        Histogram byPt = set.get(AGAINST_PT.apply(parameter));
        Series series = Series.profile(parameter.symbol(), byPt, Statistic.PERCENTILE_68);
        charts.add(
            Graph.points("Resolution of " + parameter.symbol(), unit(parameter), List.of(series)));
      }
    }
    String text =
        "68 % of the primaries' tracks lie within this of the truth, at their start. The error of"
            + " q/pT is relative, and a wrong charge counts as a large one.";
    return Optional.of(new Section("Resolution", text, figures, charts))
        .filter(section -> !figures.isEmpty());
  }

  private static String name(Parameter parameter, int range) {
    String resolution = "_resolution_" + RANGES.get(range);
    return switch (parameter) {
      case Y, Z -> parameter.key() + resolution + "_mm";
      case SIN_PHI, TGL -> parameter.key() + resolution + "_permille";
      case Q_PT -> "pt" + resolution + "_pct";
    };
  }
}
