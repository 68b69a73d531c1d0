package org.sagitta.api.farm;

import java.util.List;
import org.sagitta.api.monitor.Panel;

/**
 * A snapshot of a farm. Its events have positions from 0 on, in the order in which they were fed.
 *
 * @param fed the number of events that the brokers have been given
 * @param lowWaterMark the result of every event before this position is on all replicas
 * @param workers the names of those that are in the consumer group
 * @param histograms the merged QA histograms, as the JSON of a QA file
 * @param panel all this and more, for people
 */
public record FarmStatus(
    long fed, long lowWaterMark, List<String> workers, String histograms, Panel panel) {
  /** Takes a copy of the list. */
  public FarmStatus {
    workers = List.copyOf(workers);
  }
}
