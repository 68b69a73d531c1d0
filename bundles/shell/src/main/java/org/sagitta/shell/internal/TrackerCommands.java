package org.sagitta.shell.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.Stage;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.tracking.GpuStatus;
import org.sagitta.api.tracking.Gpus;
import org.sagitta.api.tracking.SectorTracker;
import org.sagitta.support.TextTable;

/** The installed trackers, and where their time goes. */
@Component(
    service = TrackerCommands.class,
    property = {
      "osgi.command.scope=sagitta",
      "osgi.command.function=devices",
      "osgi.command.function=timers"
    })
public final class TrackerCommands {
  @Reference(cardinality = MULTIPLE)
  volatile List<SectorTracker> trackers = List.of();

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Gpus gpus;

  /** Lists each tracker's device, and then the GPUs with the reason why one is not in use. */
  public void devices() {
    TextTable table = new TextTable("device", "threads", "vector bits", "warm");
    for (SectorTracker tracker : trackers) {
      TrackerStatus status = tracker.status();
      table.add(status.device(), status.threads(), status.vectorBits(), status.warm());
    }
    table.print();
    Gpus installed = gpus;
    if (installed != null) {
      GpuStatus status = installed.status();
      status.present().forEach(gpu -> System.out.println("Present: " + gpu));
      status.inUse().forEach(gpu -> System.out.println("In use: " + gpu));
      status.problems().forEach(problem -> System.out.println("Problem: " + problem));
      System.out.println("GPU batches=%s faults=%s".formatted(status.batches(), status.faults()));
    }
  }

  /** Lists the time that each tracker has spent in each stage, summed over its threads. */
  public void timers() {
    TextTable table = new TextTable("device", "stage", "ms", "share");
    for (SectorTracker tracker : trackers) {
      TrackerStatus status = tracker.status();
      Map<Stage, Duration> times = new TreeMap<>(status.stageTimes());
      double total = Math.max(1, times.values().stream().mapToLong(Duration::toNanos).sum());
      times.forEach(
          (stage, time) ->
              table.add(
                  status.device(),
                  stage,
                  time.toMillis(),
                  Math.round(100 * (time.toNanos() / total)) + " %"));
    }
    table.print();
  }
}
