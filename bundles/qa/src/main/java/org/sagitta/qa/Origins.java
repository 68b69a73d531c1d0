package org.sagitta.qa;

import java.util.List;
import java.util.Optional;
import org.sagitta.api.Approach;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;

/** Where the events took place, and how closely their tracks point there. */
final class Origins {
  /** A track that misses by more, in cm, is a secondary or another collision's. */
  private static final double REACH = 5;

  private static final Axis OFFSET = Axis.linear("x or y (cm)", 500, -REACH, REACH);
  private static final Booking VERTEX_X = new Booking("vertex_x", OFFSET);
  private static final Booking VERTEX_Y = new Booking("vertex_y", OFFSET);
  private static final Booking VERTEX_Z =
      new Booking("vertex_z", Axis.linear("z (cm)", 500, -250, 250));
  private static final Axis DISTANCE = Axis.linear("distance (cm)", 100, -REACH, REACH);
  private static final Booking ACROSS = new Booking("dca_xy", DISTANCE, Resolutions.PT);
  private static final Booking ALONG = new Booking("dca_z", DISTANCE, Resolutions.PT);

  private Origins() {}

  static void fill(Histograms set, Tracks tracks, Vertex vertex, Lengths lengths) {
    set.book(VERTEX_X).fill(vertex.x());
    set.book(VERTEX_Y).fill(vertex.y());
    set.book(VERTEX_Z).fill(vertex.z());
    Histogram across = set.book(ACROSS);
    Histogram along = set.book(ALONG);
    for (Track track : tracks) {
      Approach approach = track.approach();
      double dz = approach.z() - vertex.z();
      if (track.clusterCount() >= lengths.findable()
          && Math.max(Math.abs(approach.distance()), Math.abs(dz)) < REACH) {
        across.fill(track.pt(), approach.distance());
        along.fill(track.pt(), dz);
      }
    }
  }

  static Optional<Section> section(Histograms set) {
    Histogram across = set.get(ACROSS);
    Histogram along = set.get(ALONG);
    if (set.get(VERTEX_Z).total().entries() == 0) {
      return Optional.empty();
    }
    Distribution x = set.get(VERTEX_X).total();
    Distribution y = set.get(VERTEX_Y).total();
    Distribution z = set.get(VERTEX_Z).total();
    List<Figure> figures =
        List.of(
            Figure.count("vertices", "", "Vertices", z.entries()),
            new Figure("vertex_x_cm", "", "Median x (cm)", x.quantile(0.5), 2),
            new Figure("vertex_y_cm", "", "Median y (cm)", y.quantile(0.5), 2),
            new Figure("vertex_z_cm", "", "Median z (cm)", z.quantile(0.5), 1),
            new Figure("vertex_z_width_cm", "", "Width in z (cm)", z.coreWidth(), 1));
    List<Series> distances =
        List.of(Series.counts("across", across.total()), Series.counts("along", along.total()));
    List<Chart> charts =
        List.of(
            new Graph("Closest approach", "tracks", Graph.Style.COUNTS, distances),
            profiles("Median of the closest approach", across, along, Statistic.MEDIAN),
            profiles("Width of the closest approach", across, along, Statistic.CORE_WIDTH),
            Graph.counts("Vertex along the beam", "events", set.get(VERTEX_Z)),
            new Graph(
                "Vertex across the beam",
                "events",
                Graph.Style.COUNTS,
                List.of(Series.counts("x", x), Series.counts("y", y))));
    String text =
        "Each event's vertex, and the distance of closest approach (DCA) of the long tracks that pass"
            + " within 5 cm: across the beam to the beam line, and along it to the vertex. A width"
            + " is half the range of the central 68 %.";
    return Optional.of(new Section("Vertex", text, figures, charts));
  }

  private static Graph profiles(String title, Histogram across, Histogram along, Statistic shown) {
    return Graph.points(
        title,
        "cm",
        List.of(Series.profile("across", across, shown), Series.profile("along", along, shown)));
  }
}
