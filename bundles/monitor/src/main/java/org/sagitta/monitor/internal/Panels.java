package org.sagitta.monitor.internal;

import static org.sagitta.monitor.internal.Cells.count;
import static org.sagitta.monitor.internal.Cells.megabytes;
import static org.sagitta.monitor.internal.Cells.number;
import static org.sagitta.monitor.internal.Cells.percent;
import static org.sagitta.monitor.internal.Cells.word;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sagitta.api.Stage;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.api.monitor.Table;
import org.sagitta.api.tracking.GpuStatus;

/** The panels that the status of Sagitta's own parts gives. */
final class Panels {
  private Panels() {}

  static Panel rates(History history) {
    return new Panel(
        "Rates",
        List.of(),
        List.of(
            history.plot("Events written per second", Counters::written),
            history.plot("Clusters per second", Counters::clusters),
            history.plot("Tracks per second", Counters::tracks)));
  }

  static Panel stages(History.Span span) {
    double all = Stream.of(Stage.values()).mapToDouble(span::millisPerEvent).sum();
    List<List<String>> rows = new ArrayList<>();
    for (Stage stage : Stage.values()) {
      double millis = span.millisPerEvent(stage);
      rows.add(List.of(word(stage), number(millis), percent(millis, all)));
    }
    rows.add(List.of("all, over all threads", number(all), ""));
    return panel("Stage times", new Table(List.of("stage", "ms per event", "share"), rows));
  }

  static Panel queues(ChainStatus chain) {
    ChainStatus.Queue queue = chain.queue();
    Table inFlight =
        new Table(
            List.of("in flight", "now", "limit", "filled"),
            List.of(
                List.of(
                    "events",
                    count(queue.events()),
                    count(queue.maxEvents()),
                    percent((double) queue.events(), (double) queue.maxEvents())),
                List.of(
                    "MB",
                    megabytes(queue.bytes()),
                    megabytes(queue.maxBytes()),
                    percent((double) queue.bytes(), (double) queue.maxBytes()))));
    Table sinks =
        new Table(
            List.of("sink", "written", "filtered", "dropped"),
            chain.sinks().stream().map(Panels::row).toList());
    return panel("Queues and sinks", inFlight, sinks);
  }

  static Panel devices(List<TrackerStatus> trackers, List<GpuStatus> fleets) {
    Table running =
        new Table(
            List.of("tracker", "threads", "vector bits", "warm"),
            trackers.stream().map(Panels::row).toList());
    List<List<String>> gpus = new ArrayList<>();
    for (GpuStatus fleet : fleets) {
      fleet.inUse().forEach(gpu -> gpus.add(List.of("in use: " + gpu)));
      fleet.problems().forEach(problem -> gpus.add(List.of(problem)));
    }
    return panel("Devices", running, new Table(List.of("GPUs"), gpus));
  }

  static Panel builder(String label, BuilderStatus builder) {
    Table counts =
        new Table(
            List.of("", "count"),
            List.of(
                List.of("complete events", count(builder.complete())),
                List.of("incomplete events", count(builder.incomplete())),
                List.of("duplicate fragments", count(builder.duplicates())),
                List.of("late fragments", count(builder.late())),
                List.of("waiting fragments", count(builder.kept().size())),
                List.of("their MB", megabytes(builder.kept().bytes()))));
    return panel("Event builder " + label, counts);
  }

  /** Keeps a fault of one bundle from taking the whole page. */
  static Panel from(PanelSource source) {
    try {
      return Objects.requireNonNull(source.panel());
    } catch (RuntimeException e) {
      Table failure = new Table(List.of("failure"), List.of(List.of(e.toString())));
      return panel(source.getClass().getName(), failure);
    }
  }

  private static List<String> row(ChainStatus.Sink sink) {
    return List.of(
        sink.destination(), count(sink.written()), count(sink.filtered()), count(sink.dropped()));
  }

  private static List<String> row(TrackerStatus tracker) {
    return List.of(
        tracker.device(),
        count(tracker.threads()),
        count(tracker.vectorBits()),
        tracker.warm() ? "yes" : "not yet");
  }

  private static Panel panel(String title, Table... tables) {
    return new Panel(
        title, Stream.of(tables).filter(table -> !table.rows().isEmpty()).toList(), List.of());
  }
}
