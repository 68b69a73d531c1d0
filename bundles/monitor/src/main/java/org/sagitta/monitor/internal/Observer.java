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
import org.sagitta.api.Alarms;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.Stage;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.fragments.EventBuilder;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.api.tracking.Gpus;
import org.sagitta.api.tracking.SectorTracker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches whichever parts are installed. It runs only while the monitor does. */
@Component(service = Observer.class)
public final class Observer {
  private static final Logger LOG = LoggerFactory.getLogger(Observer.class);

  private final History history = new History();
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "sagitta-monitor"));

  @Reference(cardinality = MULTIPLE)
  volatile List<Alarms> boards = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<Chain> chains = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<Reconstruction> reconstructions = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<SectorTracker> trackers = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<Gpus> gpus = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<EventBuilder> builders = List.of();

  @Reference(cardinality = MULTIPLE)
  volatile List<PanelSource> sources = List.of();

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
    List<Status.Notice> notices = new ArrayList<>();
    boards.forEach(board -> board.active().stream().map(Status.Notice::of).forEach(notices::add));
    List<Panel> panels = new ArrayList<>();
    Optional<ChainStatus> chain = chain();
    if (chain.isPresent()) {
      chain.get().waits().stream().map(Status.Notice::waiting).forEach(notices::add);
      panels.add(Panels.rates(history));
      panels.add(Panels.stages(history.present()));
      panels.add(Panels.queues(chain.get()));
    }
    panels.add(
        Panels.devices(
            trackers.stream().map(SectorTracker::status).toList(),
            gpus.stream().map(Gpus::status).toList()));
    builders.forEach(builder -> panels.add(Panels.builder(builder.label(), builder.status(0))));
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

  private Optional<ChainStatus> chain() {
    return chains.stream().findFirst().map(Chain::status);
  }

  private void look() {
    try {
      Map<Stage, Double> spent = new EnumMap<>(Stage.class);
      for (SectorTracker tracker : trackers) {
        tracker
            .status()
            .stageTimes()
            .forEach((stage, time) -> spent.merge(stage, time.toNanos() / 1e9, Double::sum));
      }
      double now = System.nanoTime() / 1e9;
      chain()
          .ifPresent(
              chain -> history.add(new History.Look(now, chain.run(), chain.counters(), spent)));
    } catch (RuntimeException e) {
      LOG.warn("The monitor's rates were not updated: {}", e.toString());
    }
  }
}
