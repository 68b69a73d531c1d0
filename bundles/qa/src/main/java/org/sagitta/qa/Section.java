package org.sagitta.qa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sagitta.api.monitor.Table;

/**
 * One topic of the report.
 *
 * @param text says what its figures mean
 * @param figures the cells of a table, row by row
 */
record Section(String title, String text, List<Figure> figures, List<Chart> charts) {
  /** Leaves out the charts with nothing to show. */
  Section {
    charts = charts.stream().filter(chart -> !chart.isEmpty()).toList();
  }

  /** Returns the topics that some histograms have anything on. */
  static List<Section> allOf(Histograms set) {
    return Stream.of(
            Spectra.section(set),
            Efficiency.section(set),
            Resolutions.section(set),
            Pulls.section(set),
            Residuals.section(set),
            EnergyLoss.section(set),
            Origins.section(set))
        .flatMap(Optional::stream)
        .toList();
  }

  Table table() {
    List<String> columns = figures.stream().map(Figure::column).distinct().toList();
    List<List<String>> rows = new ArrayList<>();
    for (String row : figures.stream().map(Figure::row).distinct().toList()) {
      rows.add(headed(row, columns.stream().map(column -> cell(row, column))));
    }
    return new Table(headed("", columns.stream()), rows);
  }

  private String cell(String row, String column) {
    return figures.stream()
        .filter(figure -> figure.row().equals(row) && figure.column().equals(column))
        .map(Figure::text)
        .findFirst()
        .orElse("");
  }

  private static List<String> headed(String head, Stream<String> cells) {
    return Stream.concat(Stream.of(head), cells).toList();
  }
}
