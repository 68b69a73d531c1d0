package org.sagitta.farm.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sagitta.api.farm.FarmStatus;
import org.sagitta.api.farm.Section;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.Plot;
import org.sagitta.api.monitor.Table;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.FeedState;
import org.sagitta.farm.internal.control.Totals;
import org.sagitta.qa.Distribution;
import org.sagitta.qa.Histogram;
import org.sagitta.qa.Histograms;
import org.sagitta.qa.QaPanel;

/** Reads a farm's state from the brokers, and lays it out as tables and plots. */
final class StatusReport {
  private final Connection farm;
  private final Totals totals;
  private final FeedState feed;
  private final List<Brokers.Seat> seats;
  private final Histograms histograms;

  StatusReport(Connection farm) throws IOException {
    this.farm = farm;
    totals = farm.ledger().totals();
    feed = farm.ledger().feedState();
    seats = farm.brokers().seats();
    histograms = totals.tally().histograms();
    farm.board().refresh();
  }

  FarmStatus status() throws IOException {
    List<Table> tables = List.of(counters(), workers(), sections(), spectra());
    List<Plot> plots = QaPanel.of("", histograms).plots();
    return new FarmStatus(
        feed.fed(),
        totals.lowWaterMark(),
        seats.stream().map(Brokers.Seat::worker).toList(),
        UTF_8.decode(totals.tally().json()).toString(),
        new Panel("Farm " + farm.layout().farm(), tables, plots));
  }

  private Table counters() {
    return new Table(
        List.of("farm", farm.layout().farm()),
        List.of(
            row("lanes", farm.layout().lanes()),
            row("events fed", feed.fed()),
            row("input has ended", feed.ended() ? "yes" : "no"),
            row("latest settings", feed.stamps().latestHash()),
            row("low-water mark", totals.lowWaterMark()),
            row("events tracked", histograms.counter("events")),
            row("events failed", histograms.counter("failed_events")),
            row("of those, lost to retention", totals.tally().lost()),
            row("clusters", histograms.counter("clusters")),
            row("tracks", histograms.counter("tracks")),
            row("as of round", totals.round()),
            row("missing from it", String.join(" ", totals.missing()))));
  }

  private Table workers() throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Brokers.Seat seat : seats) {
      rows.add(
          row(seat.worker(), words(farm.sections().labelsOf(seat.worker())), words(seat.lanes())));
    }
    return new Table(List.of("worker", "labels", "lanes"), rows);
  }

  private Table sections() throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Section section : farm.sections().all()) {
      List<String> present = farm.sections().members(section, seats);
      rows.add(
          row(section.name(), words(section.workers()), words(section.labels()), words(present)));
    }
    return new Table(List.of("section", "by name", "by label", "members now"), rows);
  }

  private Table spectra() {
    List<List<String>> rows = new ArrayList<>();
    for (Histogram histogram : histograms.all()) {
      Distribution all = histogram.total();
      rows.add(
          row(
              histogram.booking().name(),
              all.entries(),
              String.format(Locale.ROOT, "%.4g", all.mean())));
    }
    return new Table(List.of("histogram", "entries", "mean"), rows);
  }

  private static List<String> row(Object... cells) {
    return Stream.of(cells).map(String::valueOf).toList();
  }

  private static String words(List<?> items) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }
}
