package org.sagitta.qa;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.PadRow;
import org.sagitta.api.settings.TrackingSettings;

/** Where clusters lie off their tracks, as they do in a chamber that is misaligned. */
final class Residuals {
  /** An event gives an even sample of so many tracks, or the live sink would slow a central run. */
  private static final int MAX_TRACKS = 1000;

  private static final List<String> COORDINATES = List.of("y", "z");
  private static final Axis SECTOR = Axis.index("sector", 2 * Detector.MAX_SECTORS_PER_SIDE);
  private static final Axis ROW = Axis.index("pad row", Detector.MAX_ROWS);
  private static final Axis RESIDUAL = Axis.linear("cluster − track (mm)", 160, -8, 8);
  private static final Booking COUNTED = new Booking("residual_clusters", ROW, SECTOR);

  /** The histograms of one coordinate. */
  private record Plots(Histogram bySector, Histogram byRow, Histogram micrometres) {
    static Plots of(String coordinate, Function<Booking, Histogram> source) {
      String name = "residual_" + coordinate;
      return new Plots(
          source.apply(new Booking(name + "_sector", RESIDUAL, SECTOR)),
          source.apply(new Booking(name + "_row", RESIDUAL, ROW)),
          source.apply(new Booking(name + "_sum_um", ROW, SECTOR)));
    }

    void add(int sectorBin, int rowBin, double cm) {
      int bin = RESIDUAL.bin(10 * cm);
      bySector.add(sectorBin, bin, 1);
      byRow.add(rowBin, bin, 1);
      double held = Math.max(RESIDUAL.min(), Math.min(RESIDUAL.max(), 10 * cm));
      micrometres.add(sectorBin, rowBin, Math.round(1000 * held));
    }
  }

  private Residuals() {}

  /** Takes the long tracks that are too stiff for scattering to matter. */
  static void fill(Histograms set, Tracks tracks, Positions positions, TrackingSettings settings) {
    Plots y = Plots.of("y", set::book);
    Plots z = Plots.of("z", set::book);
    Histogram counted = set.book(COUNTED);
    Lengths lengths = Lengths.in(settings.detector());
    List<PadRow> rows = settings.detector().rows();
    double maxCurvature = 1 / rows.get(rows.size() - 1).x();
    double bend = -settings.bz() * HelixFit.CURVATURE;
    List<Track> stiff =
        tracks.stream()
            .filter(track -> track.clusterCount() >= lengths.findable())
            .filter(track -> Math.abs(bend * track.qPt()) <= maxCurvature)
            .toList();
    int sample = Math.min(stiff.size(), MAX_TRACKS);
    for (long n = 0; n < sample; n++) {
      Track track = stiff.get((int) (n * stiff.size() / sample));
      int[] clusters = indices(track, positions);
      if (clusters.length == track.clusterCount()) {
        HelixFit fit = new HelixFit(track, bend * track.qPt(), clusters, positions);
        for (int i = 0; i < clusters.length; i++) {
          int sectorBin = 1 + positions.clusters().sector(clusters[i]);
          int rowBin = 1 + positions.clusters().row(clusters[i]);
          y.add(sectorBin, rowBin, fit.residualY(i));
          z.add(sectorBin, rowBin, fit.residualZ(i));
          counted.add(sectorBin, rowBin, 1);
        }
      }
    }
  }

  private static int[] indices(Track track, Positions positions) {
    IntBuffer ids = track.clusterIds();
    return IntStream.range(0, track.clusterCount())
        .map(i -> positions.indexOf(ids.get(i)))
        .filter(index -> index != ClusterIndex.ABSENT)
        .toArray();
  }

  static Optional<Section> section(Histograms set) {
    Histogram counted = set.get(COUNTED);
    if (counted.total().entries() == 0) {
      return Optional.empty();
    }
    List<Figure> figures = new ArrayList<>();
    List<Series> shapes = new ArrayList<>();
    List<Chart> maps = new ArrayList<>();
    for (String coordinate : COORDINATES) {
      Plots plots = Plots.of(coordinate, set::get);
      Distribution all = plots.byRow().total();
      String name = "residual_" + coordinate;
      figures.add(Figure.count(name + "_clusters", coordinate, "Clusters", all.entries()));
      figures.add(new Figure(name + "_width_mm", coordinate, "Width (mm)", all.width(), 2));
      figures.add(
          Figure.percent(name + "_tail", coordinate, "Beyond 8 mm", all.outside(), all.entries()));
      shapes.add(Series.counts(coordinate, all));
      maps.add(
          ColourMap.means("Mean residual in " + coordinate, "mm", plots.micrometres(), counted));
    }
    List<Chart> charts = new ArrayList<>();
    charts.add(new Graph("Residuals", "clusters", Graph.Style.LOG_COUNTS, shapes));
    charts.add(profiles(set, "Width by sector", Plots::bySector, Statistic.WIDTH));
    charts.add(profiles(set, "Width by pad row", Plots::byRow, Statistic.WIDTH));
    charts.add(
        ColourMap.counts(
            "Clusters on these tracks", "clusters", ColourMap.Style.COUNT_MAP, counted));
    charts.add(profiles(set, "Mean by sector", Plots::bySector, Statistic.MEAN));
    charts.add(profiles(set, "Mean by pad row", Plots::byRow, Statistic.MEAN));
    charts.addAll(maps);
    String text =
        "Clusters less the helix through them, in their sector's frame, for long tracks whose radius"
            + " exceeds the detector's. A misaligned chamber shows as a step along the pad rows,"
            + " and a dead one as a hole.";
    return Optional.of(new Section("Residuals", text, figures, charts));
  }

  private static Graph profiles(
      Histograms set, String title, Function<Plots, Histogram> which, Statistic statistic) {
    return Graph.points(
        title,
        "mm",
        COORDINATES.stream()
            .map(name -> Series.profile(name, which.apply(Plots.of(name, set::get)), statistic))
            .toList());
  }
}
