package org.sagitta.cli.internal;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.Clusters;
import org.sagitta.api.Event;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;

/** Times the file sink in each format, from tracks in memory to files that are on the disk. */
final class SinkBench {
  private static final List<String> FILES =
      List.of(
          "a.csv", "a.parquet", "a.hlttrack", "a.catrackl", "positions.csv", "positions.parquet");
  private static final Duration WARM_UP = Duration.ofMillis(1500);
  private static final Duration POLL = Duration.ofMillis(10);

  private record Sample(TrackedEvent tracked, Readout.Complete read) {}

  private final Container container;
  private final BooleanSupplier signalled;
  private final int passes;
  private final List<Sample> samples = new ArrayList<>();
  private long position;

  SinkBench(Container container, BooleanSupplier signalled, int passes) {
    this.container = container;
    this.signalled = signalled;
    this.passes = passes;
  }

  /** Prints a line for each file, and leaves the last of each in the folder. */
  void run(Map<String, Map<String, ?>> settings, Path folder)
      throws IOException, BundleException, InterruptedException {
    Reconstruction service = container.service(Reconstruction.class);
    for (Readout.Complete event : EventLoop.load(container.service(EventReader.class))) {
      samples.add(new Sample(track(service, event), event));
    }
    for (String name : FILES) {
      Map<String, Map<String, ?>> withSink = new HashMap<>(settings);
      withSink.put(Container.FILE_SINK + Container.FACTORY + name, sink(folder.resolve(name)));
      container.installWhatSinksNeed(withSink);
      container.configure(withSink);
      TrackSink sink = awaitSink(name);
      double millis = measure(sink);
      System.out.println(String.format(Locale.ROOT, "sink_ms %-18s %9.3f", name, millis));
    }
  }

  private static TrackedEvent track(Reconstruction service, Readout.Complete event)
      throws InterruptedException {
    try {
      return service
          .submitWithSegments(
              new Event(event.id(), event.clusters()), service.settingsFor(event.id()))
          .getValue();
    } catch (InvocationTargetException e) {
      throw new CommandFailure(event.source() + ": " + event.explain(e.getTargetException()));
    }
  }

  private static Map<String, ?> sink(Path path) {
    boolean positions = path.toString().matches(".*positions\\.\\w+");
    return Map.of(
        "path",
        path.toString(),
        "positions",
        positions,
        "resume",
        false,
        "rotateEvents",
        Long.MAX_VALUE,
        "keepSets",
        1);
  }

  private TrackSink awaitSink(String name) throws InterruptedException {
    String files = name.replace(".", ".set-*.");
    while (!signalled.getAsBoolean()) {
      Optional<TrackSink> sink =
          container.find(TrackSink.class).filter(found -> found.destination().contains(files));
      if (sink.isPresent()) {
        return sink.get();
      }
      for (String failure : container.components().failures()) {
        throw new CommandFailure(failure);
      }
      Thread.sleep(POLL.toMillis());
    }
    throw new CommandFailure("interrupted");
  }

  /** Returns the milliseconds for an event in the median pass, after a warm-up. */
  private double measure(TrackSink sink) throws IOException, InterruptedException {
    long warm = System.nanoTime() + WARM_UP.toNanos();
    while (warm - System.nanoTime() > 0) {
      pass(sink);
    }
    double[] times = new double[passes];
    for (int index = 0; index < passes; index++) {
      times[index] = pass(sink);
    }
    Arrays.sort(times);
    return times[passes / 2];
  }

  private double pass(TrackSink sink) throws IOException, InterruptedException {
    if (signalled.getAsBoolean()) {
      throw new CommandFailure("interrupted");
    }
    long start = System.nanoTime();
    for (Sample sample : samples) {
      sink.write(select(sample, sink.selection()));
    }
    sink.finish();
    return (System.nanoTime() - start) * 1e-6 / samples.size();
  }

  /** Does what the chain does for a sink, since the copy of the clusters is part of its cost. */
  private Outcome select(Sample sample, Selection selection) {
    TrackedEvent event = sample.tracked();
    Clusters clusters = sample.read().clusters();
    var admission =
        new Outcome.Admission(
            event.id(),
            new Position("bench", position++),
            sample.read().source(),
            clusters.size(),
            event.settings());
    Outcome whole = new Outcome.Tracked(admission, event.tracks(), event.segments());
    return selection.addClusters(selection.apply(whole), clusters);
  }
}
