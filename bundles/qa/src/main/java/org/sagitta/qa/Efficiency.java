package org.sagitta.qa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.Truth;
import org.sagitta.qa.Matching.Match;

/** How many particles were found, how many twice, and how many tracks are no particle's. */
final class Efficiency {
  private static final String EVENTS = "events_with_truth";
  private static final String SCORED = "scored";
  private static final String FAKE = "fake";
  private static final String FINDABLE = "_findable";
  private static final String FOUND = "_found";
  private static final String MATCHED = "_matched";
  private static final String CLONES = "_clones";
  private static final String COMPLETENESS = "_completeness_ppm";

  /** What the rates are drawn against. */
  private record Variable(String key, String symbol, Axis axis) {
    static final Variable PT =
        new Variable("pt", "pT", Axis.logarithmic("pT (GeV/c)", 24, 0.05, 36.45));
    static final Variable ETA = new Variable("eta", "η", Axis.linear("η", 32, -1.6, 1.6));
    static final Variable PHI =
        new Variable(
            "phi",
            "φ",
            Axis.linear("azimuth of the innermost cluster (rad)", 36, -Math.PI, Math.PI));

    Booking booking(String counted) {
      return new Booking(counted + "_" + key, axis);
    }
  }

  /** The histograms that count one thing against each variable. */
  private record Tally(Histogram pt, Histogram eta, Histogram phi) {
    static Tally book(Histograms set, String counted) {
      return new Tally(
          set.book(Variable.PT.booking(counted)),
          set.book(Variable.ETA.booking(counted)),
          set.book(Variable.PHI.booking(counted)));
    }

    void add(Track track) {
      double azimuth = track.alpha() + StrictMath.atan2(track.y(), track.x());
      add(track.pt(), track.eta(), Math.IEEEremainder(azimuth, 2 * Math.PI), 1);
    }

    void add(double atPt, double atEta, double atPhi, int times) {
      for (int time = 0; time < times; time++) {
        pt.fill(atPt);
        eta.fill(atEta);
        phi.fill(atPhi);
      }
    }
  }

  private Efficiency() {}

  static void fill(
      Histograms set, Truth truth, Matching matching, Positions positions, Lengths lengths) {
    set.count(EVENTS, 1);
    matching.scored().forEach(Tally.book(set, SCORED)::add);
    matching.fakes().forEach(Tally.book(set, FAKE)::add);
    double[] azimuths = azimuths(truth, positions);
    for (Population population : Population.values()) {
      Tally findable = Tally.book(set, population.key() + FINDABLE);
      Tally found = Tally.book(set, population.key() + FOUND);
      Tally matched = Tally.book(set, population.key() + MATCHED);
      Tally clones = Tally.book(set, population.key() + CLONES);
      long completeness = 0;
      for (int index = 0; index < azimuths.length; index++) {
        Truth.Particle particle = truth.particles().get(index);
        if (population.has(particle, lengths)) {
          findable.add(particle.pt(), particle.eta(), azimuths[index], 1);
          Match match = matching.found().get(index);
          if (match != null) {
            found.add(particle.pt(), particle.eta(), azimuths[index], 1);
            matched.add(particle.pt(), particle.eta(), azimuths[index], match.tracks());
            clones.add(particle.pt(), particle.eta(), azimuths[index], match.tracks() - 1);
            completeness += Math.round(1e6 * match.clusters() / particle.clusters());
          }
        }
      }
      set.count(population.key() + COMPLETENESS, completeness);
    }
  }

  /** Returns where each particle's innermost cluster lies, which every format of truth can tell. */
  private static double[] azimuths(Truth truth, Positions positions) {
    Clusters clusters = positions.clusters();
    int[] innermost = new int[truth.particles().size()];
    Arrays.fill(innermost, -1);
    for (int cluster = 0; cluster < clusters.size(); cluster++) {
      int particle = truth.label(clusters.id(cluster), 0);
      if (particle != Truth.NONE
          && (innermost[particle] < 0 || isBefore(clusters, cluster, innermost[particle]))) {
        innermost[particle] = cluster;
      }
    }
    return Arrays.stream(innermost)
        .mapToDouble(at -> at < 0 ? Double.NaN : positions.at(at).azimuth())
        .toArray();
  }

  /** A looper crosses its innermost row many times, and first where it is nearest to z = 0. */
  private static boolean isBefore(Clusters clusters, int one, int other) {
    return clusters.row(one) == clusters.row(other)
        ? Math.abs(clusters.z(one)) < Math.abs(clusters.z(other))
        : clusters.row(one) < clusters.row(other);
  }

  static Optional<Section> section(Histograms set) {
    if (set.counter(EVENTS) == 0) {
      return Optional.empty();
    }
    List<Figure> figures = new ArrayList<>();
    for (Population population : Population.values()) {
      String key = population.key();
      long findable = total(set, key + FINDABLE);
      long found = total(set, key + FOUND);
      long clones = total(set, key + CLONES);
      double complete = 1e-6 * set.counter(key + COMPLETENESS);
      figures.add(Figure.count(key + FINDABLE, key, "Number", findable));
      figures.add(Figure.percent(key + "_efficiency", key, "Efficiency", found, findable));
      figures.add(Figure.percent(key + "_clone", key, "Clones", clones, found + clones));
      figures.add(Figure.percent(key + "_completeness", key, "Completeness", complete, found));
    }
    figures.add(Figure.count("scored_tracks", "tracks", "Number", total(set, SCORED)));
    figures.add(Figure.percent(FAKE, "tracks", "Fakes", total(set, FAKE), total(set, SCORED)));

    List<Chart> charts = new ArrayList<>();
    charts.addAll(graphs("Efficiency", x -> byPopulation(set, x, FOUND, FINDABLE)));
    charts.addAll(graphs("Fakes", x -> List.of(share(set, "tracks", x, FAKE, SCORED))));
    charts.addAll(graphs("Clones", x -> byPopulation(set, x, CLONES, MATCHED)));
    String text =
        "A track is fake unless 90 % of its clusters come from one particle, and a clone if that"
            + " particle has another. Particles count from 70 clusters and tracks from 20, or fewer"
            + " in a detector with few rows. Primaries have |η| < 0.9; soft particles have a pT of"
            + " 0.05 to 0.15 GeV/c, and the others more.";
    return Optional.of(new Section("Efficiency", text, figures, charts));
  }

  private static long total(Histograms set, String counted) {
    return set.get(Variable.PT.booking(counted)).total().entries();
  }

  private static List<Graph> graphs(String rate, Function<Variable, List<Series>> series) {
    return Stream.of(Variable.PT, Variable.ETA, Variable.PHI)
        .map(x -> Graph.points(rate + " against " + x.symbol, "%", series.apply(x)))
        .toList();
  }

  private static List<Series> byPopulation(Histograms set, Variable x, String part, String whole) {
    return Arrays.stream(Population.values())
        .map(Population::key)
        .map(key -> share(set, key, x, key + part, key + whole))
        .toList();
  }

  private static Series share(Histograms set, String name, Variable x, String part, String whole) {
    return Series.share(name, set.get(x.booking(part)).total(), set.get(x.booking(whole)).total());
  }
}
