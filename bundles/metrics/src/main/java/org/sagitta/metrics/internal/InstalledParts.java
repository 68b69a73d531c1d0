package org.sagitta.metrics.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.Alarms;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.fragments.EventBuilder;
import org.sagitta.api.monitor.Snapshot;
import org.sagitta.api.tracking.Gpus;
import org.sagitta.api.tracking.SectorTracker;

/** Follows the parts as they come and go. */
@Component
public final class InstalledParts implements Snapshot.Source {
  @Reference(cardinality = MULTIPLE)
  volatile List<Alarms> boards = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<Chain> chains = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<SectorTracker> trackers = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<Gpus> gpus = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<EventBuilder> builders = List.of();

  @Override
  public Snapshot snapshot() {
    return new Snapshot(
        boards.stream().flatMap(board -> board.active().stream()).toList(),
        chains.stream().findFirst().map(Chain::status),
        trackers.stream().map(SectorTracker::status).toList(),
        gpus.stream().map(Gpus::status).toList(),
        builders.stream().map(each -> new Snapshot.Builder(each.label(), each.status(0))).toList());
  }
}
