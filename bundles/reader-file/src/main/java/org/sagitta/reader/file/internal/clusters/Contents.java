package org.sagitta.reader.file.internal.clusters;

import java.util.function.IntFunction;
import org.sagitta.api.Clusters;

/**
 * The clusters of one event in a file.
 *
 * @param place names the place in the file of the cluster at an index
 * @param hasTruth whether the file itself has the event's truth
 */
public record Contents(Clusters clusters, IntFunction<String> place, boolean hasTruth) {
  /** Clusters with no truth. */
  public Contents(Clusters clusters, IntFunction<String> place) {
    this(clusters, place, false);
  }
}
