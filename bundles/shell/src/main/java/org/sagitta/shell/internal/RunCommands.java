package org.sagitta.shell.internal;

import java.time.temporal.ChronoUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.Alarm;
import org.sagitta.api.Alarms;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.support.TextTable;

/** The state of the chain, and run control. Each command ends by printing the state. */
@Component(
    service = RunCommands.class,
    property = {
      "osgi.command.scope=sagitta",
      "osgi.command.function=status",
      "osgi.command.function=start",
      "osgi.command.function=pause",
      "osgi.command.function=resume",
      "osgi.command.function=stop",
      "osgi.command.function=abort"
    })
public final class RunCommands {
  private final Chain chain;
  private final Alarms alarms;

  /** Exists while the chain does. */
  @Activate
  public RunCommands(@Reference Chain chain, @Reference Alarms alarms) {
    this.chain = chain;
    this.alarms = alarms;
  }

  /** Prints the run's counts, why events wait, the alarms and the sinks. */
  public void status() {
    ChainStatus status = chain.status();
    Counters counters = status.counters();
    System.out.println(
        "%s, run %s: %s inFlight=%s tracks=%s"
            .formatted(
                status.state(),
                status.run(),
                counters.summary(),
                counters.inFlight(),
                counters.tracks()));
    status.waits().forEach(reason -> System.out.println("Waiting: " + reason));
    for (Alarm alarm : alarms.active()) {
      System.out.println(
          "ALARM %s since %s: %s"
              .formatted(
                  alarm.name(), alarm.since().truncatedTo(ChronoUnit.SECONDS), alarm.message()));
    }
    if (!status.sinks().isEmpty()) {
      TextTable table = new TextTable("written", "filtered", "dropped", "sink");
      for (ChainStatus.Sink sink : status.sinks()) {
        table.add(
            sink.written(),
            sink.filtered(),
            sink.dropped(),
            sink.destination() + (sink.lossy() ? " (lossy)" : ""));
      }
      table.print();
    }
  }

  /** Starts a run with the next number. */
  public void start() {
    chain.start(Chain.UNLIMITED);
    status();
  }

  /** Starts a run with this number. */
  public void start(long run) {
    start(run, Chain.UNLIMITED);
  }

  /** Starts a run that ends after so many events. */
  public void start(long run, long events) {
    if (events < 0) {
      throw new IllegalArgumentException("the number of events is negative");
    }
    chain.start(run, events);
    status();
  }

  /** Reads no more events until resume. */
  public void pause() {
    chain.pause();
    status();
  }

  /** Ends a pause. */
  public void resume() {
    chain.resume();
    status();
  }

  /** Lets the run end, once the events in flight are written. */
  public void stop() {
    chain.stop();
    status();
  }

  /** Ends the run at once. */
  public void abort() {
    chain.abort();
    status();
  }
}
