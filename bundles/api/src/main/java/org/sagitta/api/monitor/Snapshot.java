package org.sagitta.api.monitor;

import java.util.List;
import java.util.Optional;
import org.sagitta.api.Alarm;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.api.tracking.GpuStatus;

/** The state of whichever parts are installed. */
public record Snapshot(
    List<Alarm> alarms,
    Optional<ChainStatus> chain,
    List<TrackerStatus> trackers,
    List<GpuStatus> gpus,
    List<Builder> builders) {
  /** An event builder's counts, under the name that its settings give it. */
  public record Builder(String name, BuilderStatus status) {}

  /** The service that takes snapshots. The metrics bundle has it, and any thread may call. */
  @FunctionalInterface
  public interface Source {
    /** Asks each part for its state. */
    Snapshot snapshot();
  }
}
