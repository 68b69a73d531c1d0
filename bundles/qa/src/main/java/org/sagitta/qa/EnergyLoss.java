package org.sagitta.qa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Truth;

/** dE/dx against momentum and, with truth, how well it tells particles apart. */
final class EnergyLoss {
  /** Charges come in any unit, so the axis spans many decades. */
  private static final Axis LOSS = Axis.logarithmic("dE/dx (charge per cm)", 1000, 1e-2, 1e8);

  private static final Axis MOMENTUM = Axis.logarithmic("p (GeV/c)", 120, 0.1, 100);
  private static final Booking ALL = new Booking("dedx", LOSS, MOMENTUM);

  /** Slices of momentum from 0.2 to 1.2 GeV/c. */
  private static final Axis SLICES = Axis.linear("p (GeV/c)", 10, 0.2, 1.2);

  /** The figures are for the last slice below 0.7 GeV/c, where the bands are closest. */
  private static final int QUOTED = SLICES.bin(0.65);

  private record Species(String name, double mass, Booking booking) {
    Species(String name, double mass) {
      this(name, mass, new Booking("dedx_" + name, LOSS, SLICES));
    }
  }

  private static final List<Species> SPECIES =
      List.of(
          new Species("pion", 0.1396), new Species("kaon", 0.4937), new Species("proton", 0.9383));

  /** Tells a pion from a muon, however the truth rounds masses. In GeV/c². */
  private static final double SAME_MASS = 0.01;

  private EnergyLoss() {}

  static void fill(Histograms set, Tracks tracks, Lengths lengths) {
    Histogram all = set.book(ALL);
    for (Track track : tracks) {
      if (isMeasured(track) && track.clusterCount() >= lengths.findable()) {
        all.fill(momentum(track), track.dEdx());
      }
    }
  }

  static void fill(Histograms set, Truth.Particle particle, Track track) {
    for (Species species : SPECIES) {
      if (isMeasured(track) && Math.abs(particle.mass() - species.mass()) < SAME_MASS) {
        set.book(species.booking()).fill(momentum(track), track.dEdx());
      }
    }
  }

  private static boolean isMeasured(Track track) {
    return track.dEdx() > 0 && track.qPt() != 0;
  }

  private static double momentum(Track track) {
    return track.pt() * Math.sqrt(1 + track.tgl() * track.tgl());
  }

  static Optional<Section> section(Histograms set) {
    Histogram all = set.get(ALL);
    if (all.total().entries() == 0) {
      return Optional.empty();
    }
    List<Figure> figures = new ArrayList<>();
    List<Series> medians = new ArrayList<>();
    List<Series> separations = new ArrayList<>();
    Species lighter = null;
    for (Species species : SPECIES) {
      Histogram own = set.get(species.booking());
      Distribution quoted = own.slice(QUOTED);
      String name = species.name();
      double median = Statistic.MEDIAN.of(quoted);
      double width = 100 * quoted.coreWidth() / median;
      figures.add(new Figure("dedx_" + name, name, "Median", median, 1));
      figures.add(new Figure("dedx_" + name + "_width_pct", name, "Width (%)", width, 1));
      medians.add(Series.profile(name, own, Statistic.MEDIAN));
      if (lighter != null) {
        Histogram below = set.get(lighter.booking());
        double sigmas = separation(below, own, QUOTED);
        figures.add(new Figure("dedx_" + name + "_separation", name, "Separation (σ)", sigmas, 1));
        separations.add(separations(lighter.name() + " – " + name, below, own));
      }
      lighter = species;
    }
    List<Chart> charts =
        List.of(
            ColourMap.counts("dE/dx against momentum", "tracks", ColourMap.Style.LOG_MAP, all),
            Graph.points("Median of each true species", LOSS.label(), medians),
            Graph.points("Separation", "σ", separations));
    boolean withTruth = figures.stream().anyMatch(figure -> Double.isFinite(figure.value()));
    String text =
        "The truncated mean of the charges on long tracks. With truth, the table gives primaries of"
            + " 0.6 to 0.7 GeV/c, and their distance from the next lighter species over the mean of"
            + " both widths.";
    return Optional.of(new Section("Energy loss", text, withTruth ? figures : List.of(), charts));
  }

  private static Series separations(String name, Histogram lighter, Histogram heavier) {
    return Series.of(
        name, SLICES, bin -> Series.Point.of(bin, separation(lighter, heavier, bin), 0));
  }

  private static double separation(Histogram lighter, Histogram heavier, int slice) {
    Distribution low = lighter.slice(slice);
    Distribution high = heavier.slice(slice);
    if (Math.min(low.entries(), high.entries()) < Series.MIN_ENTRIES) {
      return Double.NaN;
    }
    return 2 * (high.quantile(0.5) - low.quantile(0.5)) / (low.coreWidth() + high.coreWidth());
  }
}
