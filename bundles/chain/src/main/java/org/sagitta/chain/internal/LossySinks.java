package org.sagitta.chain.internal;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.sagitta.api.Clusters;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;

/** The sinks for which nothing waits. Each drops the events that come while it is busy. */
final class LossySinks {
  private static final String ALARM = "chain.monitor.";

  // Concurrent, since sinks come and go on the framework's threads.
  private final List<SinkPort> ports = new CopyOnWriteArrayList<>();
  private final Faults faults;

  LossySinks(Faults faults) {
    this.faults = faults;
  }

  void add(TrackSink sink) {
    ports.add(new SinkPort(sink, new SinkTally()));
  }

  void remove(TrackSink sink) {
    for (SinkPort port : List.copyOf(ports)) {
      if (port.sink.equals(sink)) {
        ports.remove(port);
        port.close();
        faults.clear(ALARM + port.destination);
      }
    }
  }

  List<SinkPort> ports() {
    return ports;
  }

  void offer(Outcome outcome, Clusters clusters) {
    for (SinkPort port : ports) {
      Selection selection = port.selection();
      Outcome selected = selection.apply(outcome);
      if (selected instanceof Outcome.Filtered) {
        port.tally.count(selected);
      } else if (port.isBusy()) {
        port.tally.drop();
      } else {
        Outcome whole = selection.addClusters(selected, clusters);
        later(port, own -> write(own, whole), port.tally::drop);
      }
    }
  }

  private static void write(SinkPort port, Outcome selected)
      throws IOException, InterruptedException {
    port.sink.write(selected);
    port.tally.count(selected);
  }

  /** Queues a call for each, behind what it is doing. */
  void tell(SinkPort.Call call) {
    ports.forEach(port -> later(port, call, () -> {}));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The call reports its own failure.
  private void later(SinkPort port, SinkPort.Call call, Runnable onFailure) {
    port.submit(
        own -> {
          try {
            call.on(own);
            faults.clear(ALARM + own.destination);
          } catch (IOException | RuntimeException | Error e) {
            onFailure.run();
            faults.raise(ALARM + own.destination, Faults.describe(e));
          }
        });
  }
}
