package org.sagitta.chain.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.sagitta.api.Clusters;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All sinks as one. No lock is held while one is called. */
final class Sinks {
  private static final Logger LOG = LoggerFactory.getLogger(Sinks.class);

  private final Supplier<ChainConfig> config;
  private final Faults faults;
  private final SinkPlaces keeping;
  private final LossySinks lossy;

  /** Stays on for a run, so that events admitted while a sink is replaced have them too. */
  private volatile boolean segmentsWanted;

  Sinks(Supplier<ChainConfig> config, Faults faults) {
    this.config = config;
    this.faults = faults;
    keeping = new SinkPlaces(config);
    lossy = new LossySinks(faults);
  }

  void add(TrackSink sink, String pid) {
    if (sink.lossy()) {
      lossy.add(sink);
    } else {
      keeping.add(sink, pid);
    }
  }

  /** Removes a sink. One that goes in the middle of a run first completes what it has taken. */
  void remove(TrackSink sink) throws IOException {
    lossy.remove(sink);
    Optional<SinkPort> gone = keeping.remove(sink);
    if (gone.isPresent()) {
      try {
        gone.get().retire(config.get().replaceSeconds());
        keeping.retired(gone.get());
      } finally {
        faults.clear(alarm(gone.get()));
      }
    }
  }

  /** Notes that a sink's settings were deleted, so that it is not being replaced. */
  void letGo(String pid) {
    keeping.letGo(pid);
  }

  /** Prepares a run. */
  void begin() {
    keeping.closeOpenPlaces();
    segmentsWanted = false;
    all().forEach(port -> port.tally.reset());
  }

  boolean wantSegments() {
    if (all().anyMatch(port -> port.selection().has(Selection.Content.SECTOR_TRACKS))) {
      segmentsWanted = true;
    }
    return segmentsWanted;
  }

  /** Waits for the sinks, and returns a reader's first position that one lacks, or that all do. */
  long awaitStart(String reader, boolean replays) throws IOException, InterruptedException {
    LongStream lacked =
        callEachPlace(any -> port -> port.askDurable(reader)).stream()
            .mapToLong(port -> port.firstUndurable(reader));
    return (replays ? lacked.min() : lacked.max()).orElse(0);
  }

  /** Returns the first position that a sink lacks, as they last reported. */
  long firstUndurable(String reader) {
    return keeping.firstUndurable(reader);
  }

  /** Returns once every sink that keeps events has taken this one. */
  void write(Outcome outcome, Clusters clusters) throws IOException, InterruptedException {
    callEachPlace(port -> port.writing(outcome, clusters));
    lossy.offer(outcome, clusters);
  }

  void idle() throws IOException, InterruptedException {
    for (SinkPort port : keeping.ports()) {
      insist(port, any -> SinkPort::idle);
    }
  }

  /** Completes the output of a run. */
  void finish() throws IOException, InterruptedException {
    for (SinkPort port : keeping.ports()) {
      insist(port, any -> SinkPort::finish);
    }
    keeping.awaitRetired();
    lossy.tell(SinkPort::finish);
  }

  /** Tells the sinks that the run will not be finished, and waits for them only so long. */
  void abandon() {
    lossy.tell(SinkPort::abandon);
    for (SinkPort port : keeping.ports()) {
      port.cancelCalls();
      try {
        port.submit(SinkPort::abandon).get(config.get().replaceSeconds(), TimeUnit.SECONDS);
      } catch (ExecutionException
          | TimeoutException
          | CancellationException
          | InterruptedException e) {
        LOG.warn("The sink {} did not end its output: {}", port.destination, e.toString());
      }
    }
  }

  /** Returns why events cannot be written. */
  List<String> waits() {
    return keeping.waits();
  }

  /** Returns the sink that is being waited for at this instant. */
  Optional<String> busy() {
    return keeping.ports().stream()
        .filter(SinkPort::isBusy)
        .map(port -> port.destination)
        .findAny();
  }

  List<ChainStatus.Sink> counts() {
    return Stream.concat(
            keeping.counts().stream(),
            lossy.ports().stream().map(port -> port.tally.snapshot(port.destination, true)))
        .toList();
  }

  private Stream<SinkPort> all() {
    return Stream.concat(keeping.ports().stream(), lossy.ports().stream());
  }

  /** Makes a call on each sink or else on its successor, and returns those that answered. */
  private List<SinkPort> callEachPlace(Function<SinkPort, SinkPort.Call> call)
      throws IOException, InterruptedException {
    List<SinkPort> answered = new ArrayList<>();
    Set<SinkTally> served = new HashSet<>();
    for (var due = keeping.awaitNext(served); due.isPresent(); due = keeping.awaitNext(served)) {
      if (insist(due.get(), call)) {
        answered.add(due.get());
        served.add(due.get().tally);
      }
    }
    return answered;
  }

  /** Repeats a call until it succeeds, and returns false if the sink goes first. */
  private boolean insist(SinkPort port, Function<SinkPort, SinkPort.Call> call)
      throws IOException, InterruptedException {
    while (true) {
      try {
        port.submit(call.apply(port)).get();
        faults.clear(alarm(port));
        return true;
      } catch (CancellationException gone) {
        faults.clear(alarm(port));
        return false;
      } catch (ExecutionException e) {
        faults.awaitRetry(alarm(port), Objects.requireNonNullElse(e.getCause(), e));
      } catch (RuntimeException e) {
        faults.awaitRetry(alarm(port), e);
      }
    }
  }

  private static String alarm(SinkPort port) {
    return Faults.SINK + port.destination;
  }
}
