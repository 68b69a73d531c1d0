package org.sagitta.qa;

import java.util.List;
import java.util.Optional;
import org.sagitta.api.Track;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.settings.Detector;

/** What the tracks show by themselves. */
final class Spectra {
  static final String EVENTS = "events";
  static final String FAILED = "failed_events";
  static final String FILTERED = "filtered_events";
  private static final String TRACKS = "tracks";
  private static final String CLUSTERS = "clusters";
  private static final String USED = "clusters_on_tracks";

  private static final Axis CHARGE = Axis.linear("charge", 2, -1, 1);
  private static final Booking PT =
      new Booking("pt", Axis.logarithmic("pT (GeV/c)", 80, 0.01, 100), CHARGE);
  private static final Booking ETA = new Booking("eta", Axis.linear("η", 80, -2, 2));
  private static final Booking PHI =
      new Booking("phi", Axis.linear("φ (rad)", 72, -Math.PI, Math.PI));
  private static final Booking LENGTH =
      new Booking("clusters", Axis.index("clusters on a track", Detector.MAX_ROWS));
  private static final Booking CHI2 = new Booking("chi2", Axis.linear("χ²/ndf", 100, 0, 5));
  private static final Booking MULTIPLICITY =
      new Booking("multiplicity", Axis.logarithmic("tracks in an event", 60, 1, 1e6));

  private Spectra() {}

  static void fill(Histograms set, Outcome.Tracked event) {
    Histogram pt = set.book(PT);
    Histogram eta = set.book(ETA);
    Histogram phi = set.book(PHI);
    Histogram length = set.book(LENGTH);
    Histogram chi2 = set.book(CHI2);
    long used = 0;
    for (Track track : event.tracks()) {
      if (track.qPt() != 0) {
        pt.fill(Math.copySign(0.5, track.qPt()), track.pt());
      }
      eta.fill(track.eta());
      phi.fill(track.phi());
      length.fill(track.clusterCount());
      chi2.fill(track.chi2() / track.ndf());
      used += track.clusterCount();
    }
    set.book(MULTIPLICITY).fill(event.tracks().size());
    set.count(EVENTS, 1);
    set.count(TRACKS, event.tracks().size());
    set.count(CLUSTERS, event.admission().clusters());
    set.count(USED, used);
  }

  static Optional<Section> section(Histograms set) {
    long tracks = set.counter(TRACKS);
    double used = (double) set.counter(USED);
    List<Figure> figures =
        List.of(
            Figure.count(EVENTS, "", "Events", set.counter(EVENTS)),
            Figure.count(FAILED, "", "Failed events", set.counter(FAILED)),
            Figure.count("all_tracks", "", "Tracks", tracks),
            new Figure("clusters_per_track", "", "Clusters on a track", used / tracks, 1),
            Figure.percent("clusters_used", "", "Clusters used", used, set.counter(CLUSTERS)),
            new Figure("chi2_median", "", "Median χ²/ndf", set.get(CHI2).total().quantile(0.5), 2));
    Histogram pt = set.get(PT);
    List<Series> charges =
        List.of(Series.counts("positive", pt.slice(2)), Series.counts("negative", pt.slice(1)));
    List<Chart> charts =
        List.of(
            new Graph("Transverse momentum", TRACKS, Graph.Style.LOG_COUNTS, charges),
            Graph.counts("Pseudorapidity", TRACKS, set.get(ETA)),
            Graph.counts("Azimuth", TRACKS, set.get(PHI)),
            new Graph(
                "Track length",
                TRACKS,
                Graph.Style.LOG_COUNTS,
                List.of(Series.counts(TRACKS, set.get(LENGTH).total()))),
            Graph.counts("Quality of the fit", TRACKS, set.get(CHI2)),
            Graph.counts("Multiplicity", EVENTS, set.get(MULTIPLICITY)));
    String text = "All tracks, with their parameters at their start.";
    return Optional.of(new Section("Tracks", text, figures, charts));
  }
}
