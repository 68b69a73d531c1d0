package org.sagitta.cli.internal;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Event;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.Tracks;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Outcome.Admission;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.qa.Histograms;
import org.sagitta.qa.QaFile;
import org.sagitta.qa.Report;
import org.sagitta.qa.TrackFiles;
import org.sagitta.support.AtomicFiles;
import picocli.CommandLine.ExitCode;

/** The work of the command qa. It can be loaded once the qa bundle has started. */
final class Assessment {
  /** Small events are tracked ahead, while the histograms of earlier ones are filled. */
  private static final int MAX_EVENTS_AHEAD = 32;

  private static final int MAX_CLUSTERS_AHEAD = 2_000_000;

  private record Pending(Readout.Complete event, Admission admission, Promise<TrackedEvent> done) {}

  private final Histograms histograms = new Histograms();
  private final Deque<Pending> pending = new ArrayDeque<>();
  private boolean failed;

  void addFile(Path file) throws IOException {
    try {
      Histograms earlier = QaFile.read(file).histograms();
      histograms.add(earlier);
    } catch (IllegalArgumentException otherBins) {
      throw new CommandFailure(file + ": " + otherBins.getMessage());
    }
  }

  /** Adds the reader's events, with the tracks of a table or else with those that are found now. */
  void addEvents(Container container, @Nullable Path table, BooleanSupplier signalled)
      throws IOException, InterruptedException {
    EventReader reader = container.service(EventReader.class);
    Reconstruction reconstruction = container.service(Reconstruction.class);
    try (TrackFiles files = table == null ? null : new TrackFiles(table);
        EventReader.Cursor cursor = reader.open(0)) {
      long index = 0;
      for (Optional<Readout> next = cursor.next(); next.isPresent(); next = cursor.next()) {
        if (signalled.getAsBoolean()) {
          throw new CommandFailure("stopped; no report was written");
        }
        Readout readout = next.get();
        Admission admission =
            new Admission(
                readout.id(),
                new Position(reader.name(), index++),
                readout.source(),
                readout instanceof Readout.Complete event ? event.clusters().size() : 0,
                reconstruction.settingsFor(readout.id()));
        if (!(readout instanceof Readout.Complete event)) {
          fill(new Outcome.Failed(admission, ((Readout.Unreadable) readout).reason()));
        } else if (files != null) {
          fill(event, files.outcome(admission, event.clusters()));
        } else {
          Event clusters = new Event(event.id(), event.clusters());
          pending.add(new Pending(event, admission, reconstruction.submit(clusters)));
          collectDownTo(MAX_EVENTS_AHEAD);
        }
      }
      collectDownTo(0);
    }
  }

  private void collectDownTo(int events) throws InterruptedException {
    while (pending.size() > events
        || pending.stream().mapToLong(next -> next.admission().clusters()).sum()
            > MAX_CLUSTERS_AHEAD) {
      Pending next = pending.remove();
      Outcome outcome;
      try {
        Tracks tracks = next.done().getValue().tracks();
        outcome = new Outcome.Tracked(next.admission(), tracks, List.of(), next.event().clusters());
      } catch (InvocationTargetException e) {
        outcome =
            new Outcome.Failed(next.admission(), next.event().explain(e.getTargetException()));
      }
      fill(next.event(), outcome);
    }
  }

  private void fill(Readout.Complete event, Outcome outcome) {
    try {
      Optional<Truth> truth = event.truth().load();
      if (outcome instanceof Outcome.Tracked tracked && truth.isPresent()) {
        histograms.fill(tracked, truth.get());
      } else {
        fill(outcome);
      }
    } catch (IOException damagedTruth) {
      fill(new Outcome.Failed(outcome.admission(), String.valueOf(damagedTruth.getMessage())));
    } finally {
      event.release().run();
    }
  }

  private void fill(Outcome outcome) {
    histograms.fill(outcome);
    if (outcome instanceof Outcome.Failed failure) {
      failed = true;
      System.err.println("sagitta: " + failure.admission().source() + ": " + failure.reason());
    }
  }

  /** Writes both files, prints the figures, and returns the exit status. */
  int report(Path html, Path json) throws IOException {
    Report report;
    try {
      report = new Report(histograms);
    } catch (IllegalArgumentException otherBins) {
      throw new CommandFailure(String.valueOf(otherBins.getMessage()));
    }
    AtomicFiles.write(json, histograms::writeTo);
    AtomicFiles.write(html, report::writeHtml);
    report.figures().forEach((name, value) -> System.out.println(name + " " + brief(value)));
    System.err.println("The report is " + html + ", and its histograms are in " + json);
    return failed ? ExitCode.SOFTWARE : ExitCode.OK;
  }

  private static String brief(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP);
    return rounded.stripTrailingZeros().toPlainString();
  }
}
