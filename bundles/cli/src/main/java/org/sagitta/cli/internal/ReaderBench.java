package org.sagitta.cli.internal;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;

/** Times a reader on one thread, from files in the page cache to clusters in memory. */
final class ReaderBench {
  private static final Duration WARM_UP = Duration.ofMillis(800);
  private static final double NANOS_PER_SECOND = 1e9;

  private final EventReader reader;
  private final BooleanSupplier signalled;
  private final Set<String> files = new HashSet<>();
  private long events;
  private long clusters;

  ReaderBench(EventReader reader, BooleanSupplier signalled) {
    this.reader = reader;
    this.signalled = signalled;
  }

  /** Returns the figures, as lines of a name and a value. */
  List<String> run(int passes) throws IOException, InterruptedException {
    double first = pass();
    for (double spent = first; spent < WARM_UP.toNanos() / NANOS_PER_SECOND; ) {
      spent += pass();
    }
    double[] seconds = new double[passes];
    for (int i = 0; i < passes; i++) {
      seconds[i] = pass();
    }
    Arrays.sort(seconds);
    double median = seconds[passes / 2];
    double megabytes = files.stream().map(File::new).mapToLong(File::length).sum() / 1e6;
    return List.of(
        line("read_mb_per_s", megabytes / median),
        line("read_million_clusters_per_s", clusters / 1e6 / median),
        line("read_ms_per_event", 1e3 * median / events),
        line("first_pass_mb_per_s", megabytes / first),
        line("input_mb", megabytes));
  }

  private static String line(String name, double value) {
    return String.format(Locale.ROOT, "%s %.2f", name, value);
  }

  /** Reads every event, and returns the seconds that it took. */
  private double pass() throws IOException, InterruptedException {
    events = 0;
    clusters = 0;
    long start = System.nanoTime();
    try (EventReader.Cursor cursor = reader.open(0)) {
      for (Optional<Readout> next = cursor.next(); next.isPresent(); next = cursor.next()) {
        if (signalled.getAsBoolean()) {
          throw new CommandFailure("aborted");
        }
        Readout.Complete event = EventLoop.complete(next.get());
        files.add(event.source());
        events++;
        clusters += event.clusters().size();
        event.release().run();
      }
    }
    return (System.nanoTime() - start) / NANOS_PER_SECOND;
  }
}
