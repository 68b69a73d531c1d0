package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.sagitta.api.Event;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.api.delivery.Readout;

/** Makes a simulator's events on several threads, and writes them in order. */
record Production(EventReader simulator, BooleanSupplier signalled) {
  /** The heap that a cluster takes until its event is written, with room to spare. */
  private static final int BYTES_PER_CLUSTER = 300;

  /** Writes the first so many events, and returns their number of clusters. */
  long write(int events, EventWriter.Output output) throws IOException, InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    ExecutorService threads = Executors.newFixedThreadPool(cores);
    Deque<Future<Readout.Complete>> ahead = new ArrayDeque<>();
    long clusters = 0;
    try {
      ahead.add(threads.submit(() -> make(0)));
      for (int written = 0; written < events; written++) {
        Readout.Complete event = ahead.remove().get();
        if (signalled.getAsBoolean()) {
          throw new CommandFailure("aborted after " + written + " events");
        }
        long bytes = BYTES_PER_CLUSTER * (1L + event.clusters().size());
        long room = Math.max(1, Math.min(2L * cores, Runtime.getRuntime().maxMemory() / bytes - 1));
        while (ahead.size() < Math.min(room, events - 1 - written)) {
          int number = written + 1 + ahead.size();
          ahead.add(threads.submit(() -> make(number)));
        }
        output.write(new Event(event.id(), event.clusters()), event.truth().load());
        clusters += event.clusters().size();
      }
      return clusters;
    } catch (IllegalArgumentException formatCannotHoldIt) {
      throw new CommandFailure(String.valueOf(formatCannotHoldIt.getMessage()));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw new CommandFailure(full + "; allow more, as with SAGITTA_JAVA_OPTS=-Xmx8g");
      }
      if (e.getCause() instanceof IllegalArgumentException tooLarge) {
        throw new CommandFailure(String.valueOf(tooLarge.getMessage()));
      }
      throw new IllegalStateException("the simulator has failed", e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }

  /** An event depends on its number alone, so each can have a cursor of its own. */
  private Readout.Complete make(int number) throws IOException, InterruptedException {
    try (EventReader.Cursor cursor = simulator.open(number)) {
      return EventLoop.complete(cursor.next().orElseThrow());
    }
  }
}
