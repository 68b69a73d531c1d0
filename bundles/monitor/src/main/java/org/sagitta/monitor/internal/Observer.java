package org.sagitta.monitor.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.Stage;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.api.monitor.Snapshot;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the history, and makes the status page's content. It runs only while the monitor does. */
@Component(service = Observer.class)
public final class Observer {
  private static final Logger LOG = LoggerFactory.getLogger(Observer.class);

  private final History history = new History();
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "sagitta-monitor"));

  private final Snapshot.Source parts;

  @Reference(cardinality = MULTIPLE)
  volatile List<Reconstruction> reconstructions = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<PanelSource> sources = List.of();

  /** Takes the source of what it shows. */
  @Activate
  public Observer(@Reference Snapshot.Source parts) {
    this.parts = parts;
  }

  @Activate
  @SuppressWarnings("FutureReturnValueIgnored") // It ends with its executor.
  void activate() {
    timer.scheduleWithFixedDelay(this::look, 0, 1, TimeUnit.SECONDS);
  }

  @Deactivate
  void deactivate() {
    timer.shutdownNow();
  }

  Status status() {
    Snapshot now = parts.snapshot();
    List<Status.Notice> notices =
        new ArrayList<>(now.alarms().stream().map(Status.Notice::of).toList());
    List<Panel> panels = new ArrayList<>();
    Optional<ChainStatus> chain = now.chain();
    if (chain.isPresent()) {
      chain.get().waits().stream().map(Status.Notice::waiting).forEach(notices::add);
      panels.add(Panels.rates(history));
      panels.add(Panels.stages(history.present()));
      panels.add(Panels.queues(chain.get()));
    }
    panels.add(Panels.devices(now.trackers(), now.gpus()));
    now.builders().forEach(builder -> panels.add(Panels.builder(builder.name(), builder.status())));
    sources.stream()
        .map(Panels::from)
        .sorted(Comparator.comparing(Panel::title))
        .forEach(panels::add);
    String state = chain.map(status -> Cells.word(status.state())).orElse("no chain");
    return new Status(state, chain.map(this::figures).orElse(Map.of()), notices, panels);
  }

  private Map<String, String> figures(ChainStatus chain) {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("run", Long.toString(chain.run()));
    figures.put("read", Cells.count(chain.counters().read()));
    figures.put("written", Cells.count(chain.counters().written()));
    figures.put("failed", Cells.count(chain.counters().failed()));
    figures.put("events/s", Cells.number(history.present().rate(Counters::written)));
    figures.put("tracks/s", Cells.number(history.present().rate(Counters::tracks)));
    figures.put(
        "device",
        reconstructions.stream()
            .flatMap(service -> service.status().stream())
            .map(TrackerStatus::device)
            .findFirst()
            .orElse("none"));
    return figures;
  }

  private void look() {
    try {
      Snapshot now = parts.snapshot();
      Map<Stage, Double> spent = new EnumMap<>(Stage.class);
      for (TrackerStatus tracker : now.trackers()) {
        tracker
            .stageTimes()
            .forEach((stage, time) -> spent.merge(stage, time.toNanos() / 1e9, Double::sum));
      }
      double seconds = System.nanoTime() / 1e9;
      now.chain()
          .map(chain -> new History.Look(seconds, chain.run(), chain.counters(), spent))
          .ifPresent(history::add);
    } catch (RuntimeException e) {
      LOG.warn("The monitor's rates were not updated: {}", e.toString());
    }
  }
}
