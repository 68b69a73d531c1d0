package org.sagitta.chain.internal;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.osgi.util.promise.Deferred;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Clusters;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.ChainStatus.State;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run. Feeds admit events to its queue, and its own thread hands them to the sinks in order.
 */
final class Run {
  private static final Logger LOG = LoggerFactory.getLogger(Run.class);

  final FlightQueue queue;
  final Feeds feeds;
  private final Parts parts;
  private final FlowClock flow;
  private final Supervisor supervisor;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private final Deferred<Counters> result = new Deferred<>();
  private final Thread writer = new Thread(this::run, "sagitta-writer");
  private volatile boolean stopped;
  private volatile boolean aborted;
  private boolean ending;

  Run(Parts parts, long number, long eventLimit) {
    this.parts = parts;
    flow = new FlowClock(number);
    queue = new FlightQueue(parts.config(), eventLimit, flow);
    feeds = new Feeds(parts, queue, flow, this::broke);
    supervisor = new Supervisor(parts, queue, feeds, () -> stopped, this::abort);
  }

  void start(List<EventReader> readers) {
    parts.faults().clearAll();
    parts.sinks().begin();
    feeds.addAll(readers);
    supervisor.start();
    writer.start();
  }

  long number() {
    return flow.run();
  }

  void resume() {
    queue.resume();
    parts.faults().clear(Faults.FAILURES);
  }

  void stop() {
    stopped = true;
    queue.close();
  }

  synchronized void abort(Throwable reason) {
    if (!aborted && !ending) {
      aborted = true; // First, or the writer could take the closed queue for the run's end.
      broke(reason);
      writer.interrupt();
    }
  }

  Promise<Counters> promise() {
    return result.getPromise();
  }

  ChainStatus status() {
    State state = state();
    List<String> waits = state == State.IDLE ? List.of() : supervisor.waits();
    return new ChainStatus(
        state, number(), queue.counters(), waits, queue.fill(), parts.sinks().counts());
  }

  private State state() {
    if (promise().isDone()) {
      return State.IDLE;
    } else if (!stopped && (queue.isPaused() || parts.faults().pausesTheChain())) {
      return State.PAUSED;
    }
    return queue.isClosed() ? State.STOPPING : State.RUNNING;
  }

  private void broke(Throwable reason) {
    failure.compareAndSet(null, reason);
    queue.close();
  }

  private void run() {
    boolean complete = false;
    try {
      while (!aborted && !queue.isDrained()) {
        deliverNext();
        feeds.acknowledge();
      }
      if (aborted) {
        throw new CancellationException();
      }
      parts.sinks().finish();
      complete = true;
    } catch (Throwable reason) {
      broke(reason);
    } finally {
      end(complete);
    }
  }

  private void deliverNext() throws IOException, InterruptedException {
    Optional<Flight> flight = queue.take();
    if (flight.isPresent()) {
      Outcome outcome = deliver(flight.get());
      queue.delivered(outcome);
      supervisor.delivered(outcome);
    } else if (!queue.isDrained()) {
      parts.sinks().idle();
    }
  }

  private Outcome deliver(Flight flight) throws IOException, InterruptedException {
    try {
      Outcome outcome = flight.land(parts.reconstruction());
      if (outcome instanceof Outcome.Failed failed) {
        quarantine(failed, flight.clusters());
      }
      parts.sinks().write(outcome, Objects.requireNonNullElse(flight.clusters(), Clusters.NONE));
      return outcome;
    } finally {
      flight.release();
    }
  }

  private void quarantine(Outcome.Failed failed, @Nullable Clusters clusters)
      throws IOException, InterruptedException {
    Outcome.Admission event = failed.admission();
    LOG.error("{}: {}", event.source(), failed.reason());
    var entry =
        new QuarantineFolder.Entry(
            event.id(), event.source(), failed.reason(), clusters, event.settings());
    while (true) {
      try {
        parts.quarantine().keep(entry);
        parts.faults().clear(Faults.QUARANTINE);
        return;
      } catch (IOException | InvalidPathException e) {
        parts.faults().awaitRetry(Faults.QUARANTINE, e);
      }
    }
  }

  private void end(boolean complete) {
    synchronized (this) {
      ending = true;
      Thread.interrupted(); // An abort has done its work, and must not cut the tidying short.
    }
    try {
      supervisor.stop();
      queue.abandon().forEach(Flight::release);
      if (!complete) {
        parts.sinks().abandon();
      }
      feeds.acknowledge();
      feeds.close();
    } finally {
      if (!complete) {
        parts.nextPositions().clear(); // The next run goes by what is durable.
      }
      conclude();
    }
  }

  private void conclude() {
    parts.faults().clearAll();
    Throwable reason = failure.get();
    if (reason == null) {
      result.resolve(queue.counters());
      return;
    }
    if (parts.config().get().retry() && !(reason instanceof CancellationException)) {
      parts
          .faults()
          .raise(Faults.RUN, "run " + number() + " has failed: " + Faults.describe(reason));
    }
    result.fail(reason);
  }
}
