package org.sagitta.chain.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.sagitta.api.Clusters;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One sink, behind a thread of its own, so that the chain can leave it if it hangs. */
final class SinkPort {
  private static final Logger LOG = LoggerFactory.getLogger(SinkPort.class);

  /** Something done on the sink's thread. */
  interface Call {
    void on(SinkPort port) throws IOException, InterruptedException;
  }

  final TrackSink sink;
  final String destination;
  final SinkTally tally;
  private final ExecutorService thread = Daemons.executor("sagitta-sink");
  private final Deque<Future<?>> calls = new ArrayDeque<>();

  // Concurrent, since the sink's thread writes these and others read them.
  private final Map<String, Long> durable = new ConcurrentHashMap<>();
  private final Map<String, Long> unfinished = new ConcurrentHashMap<>();

  SinkPort(TrackSink sink, SinkTally tally) {
    this.sink = sink;
    this.destination = sink.destination();
    this.tally = tally;
  }

  /** Queues a call. Its result is cancelled if the sink goes before it has answered. */
  synchronized Future<?> submit(Call call) {
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              call.on(this);
              return true;
            });
    if (thread.isShutdown()) {
      task.cancel(false);
    } else {
      calls.removeIf(Future::isDone);
      calls.add(task);
      thread.execute(task);
    }
    return task;
  }

  synchronized boolean isBusy() {
    return !calls.stream().allMatch(Future::isDone);
  }

  /** The last goes first, or it could start when the one before it is interrupted. */
  synchronized void cancelCalls() {
    calls.descendingIterator().forEachRemaining(call -> call.cancel(true));
  }

  /**
   * Lets the sink complete what it has taken, and ends its thread.
   *
   * @throws IOException if events that it took are lost with it
   */
  void retire(int seconds) throws IOException {
    Future<?> last;
    synchronized (this) {
      last = submit(SinkPort::finishIfNeeded);
      thread.shutdown();
    }
    Daemons.awaitEnd(thread, seconds);
    cancelCalls();
    if (unfinished.entrySet().stream().anyMatch(e -> e.getValue() >= firstUndurable(e.getKey()))) {
      String cause = last.isCancelled() ? "it gave no answer" : "it could not complete them";
      throw new IOException(
          "the sink " + destination + " has gone with events that are not durable: " + cause);
    }
  }

  /** Ends the thread at once. */
  synchronized void close() {
    thread.shutdownNow();
  }

  /** Returns what the sink wants; or everything, where asking it fails. */
  Selection selection() {
    try {
      return sink.selection();
    } catch (RuntimeException e) {
      LOG.debug("The sink {} cannot say what it wants", destination, e);
      return Selection.ALL;
    }
  }

  /** Returns the position after the last that the sink has reported as durable. */
  long firstUndurable(String reader) {
    return durable.getOrDefault(reader, -1L) + 1;
  }

  void askDurable(String reader) {
    durable.put(reader, sink.durable(reader).orElse(-1));
  }

  /**
   * Returns the call that writes the sink's selection of an event. Clusters are copied here, since
   * a sink that hangs may outlast them.
   */
  Call writing(Outcome outcome, Clusters clusters) {
    Selection selection = sink.selection();
    Outcome selected = selection.addClusters(selection.apply(outcome), clusters);
    return port -> port.write(selected);
  }

  /** Gives the sink an event, unless it has that from before a crash. */
  private void write(Outcome selected) throws IOException, InterruptedException {
    Position position = selected.admission().position();
    if (!durable.containsKey(position.reader())) {
      askDurable(position.reader());
    }
    if (position.index() >= firstUndurable(position.reader())) {
      if (unfinished.isEmpty()) {
        LOG.info("Tracks go to {}", sink.destination());
      }
      sink.write(selected);
      tally.count(selected);
      unfinished.put(position.reader(), position.index());
      refresh();
    }
  }

  void idle() throws IOException {
    sink.idle();
    refresh();
  }

  void finish() throws IOException {
    sink.finish();
    unfinished.clear();
    refresh();
  }

  void abandon() throws IOException {
    unfinished.clear();
    sink.abandon();
    refresh();
  }

  private void finishIfNeeded() throws IOException {
    if (!unfinished.isEmpty()) {
      finish();
    }
  }

  /** A fault here must not count as one of the call before it, which would then be repeated. */
  private void refresh() {
    try {
      durable.keySet().forEach(this::askDurable);
    } catch (RuntimeException e) {
      LOG.warn("The sink {} cannot say what is durable: {}", destination, e.toString());
    }
  }
}
