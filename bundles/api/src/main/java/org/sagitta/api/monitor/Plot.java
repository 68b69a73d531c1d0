package org.sagitta.api.monitor;

import java.util.List;

/**
 * A histogram, or any other quantity in bins, such as an efficiency.
 *
 * @param xLabel what the bins divide, with its unit
 * @param logX whether x is drawn on a logarithmic scale
 * @param edges of the bins, ascending: one more than there are values
 * @param values NaN where a bin has none
 */
public record Plot(
    String title, String xLabel, boolean logX, List<Double> edges, List<Double> values) {
  /** Checks the lists' lengths, and takes copies of them. */
  public Plot {
    edges = List.copyOf(edges);
    values = List.copyOf(values);
    if (edges.size() != values.size() + 1) {
      throw new IllegalArgumentException(
          title + ": " + edges.size() + " edges do not bound " + values.size() + " bins");
    }
  }
}
