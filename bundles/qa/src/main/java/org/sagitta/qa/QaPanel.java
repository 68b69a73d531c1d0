package org.sagitta.qa;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.Plot;
import org.sagitta.api.monitor.Table;

/** Shows a set of histograms on the monitor's page. */
public final class QaPanel {
  private static final List<Map.Entry<String, String>> TITLES =
      List.of(
          Map.entry("pt", "Transverse momentum"),
          Map.entry("eta", "Pseudorapidity"),
          Map.entry("phi", "Azimuth"),
          Map.entry("clusters", "Clusters per track"),
          Map.entry("chi2", "Quality of the fit"),
          Map.entry("multiplicity", "Tracks per event"));

  private QaPanel() {}

  /** Returns a panel with the counters, and those spectra that are booked. */
  public static Panel of(String title, Histograms set) {
    List<Plot> plots = new ArrayList<>();
    for (Map.Entry<String, String> shown : TITLES) {
      set.find(shown.getKey()).ifPresent(found -> plots.add(plot(shown.getValue(), found.total())));
    }
    List<String> names =
        List.of(Spectra.EVENTS, Spectra.FAILED, "tracks", "clusters", "clusters_on_tracks");
    Table counters =
        new Table(
            names.stream().map(name -> name.replace('_', ' ')).toList(),
            List.of(names.stream().map(name -> Long.toString(set.counter(name))).toList()));
    return new Panel(title, List.of(counters), plots);
  }

  /** Leaves out the empty half of an axis that is booked for the largest case. */
  private static Plot plot(String title, Distribution counts) {
    Axis axis = counts.axis();
    int filled =
        IntStream.rangeClosed(1, axis.bins()).filter(bin -> counts.count(bin) != 0).max().orElse(1);
    int bins = 2 * filled < axis.bins() ? filled + 1 : axis.bins();
    return new Plot(
        title,
        axis.label(),
        axis.logarithmic(),
        IntStream.rangeClosed(1, bins + 1).mapToObj(axis::edge).toList(),
        IntStream.rangeClosed(1, bins).mapToObj(bin -> (double) counts.count(bin)).toList());
  }
}
