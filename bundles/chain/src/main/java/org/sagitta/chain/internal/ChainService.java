package org.sagitta.chain.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.service.cm.ConfigurationEvent;
import org.osgi.service.cm.SynchronousConfigurationListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Alarms;
import org.sagitta.api.Event;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Quarantine;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.CheckedSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The chain. Its references to plug-ins are dynamic, so that replacing one never restarts it. */
@Component(immediate = true, configurationPid = "sagitta.chain")
@Designate(ocd = ChainConfig.class)
public final class ChainService implements Chain, Quarantine, SynchronousConfigurationListener {
  private static final Logger LOG = LoggerFactory.getLogger(ChainService.class);

  private final CheckedSettings<ChainConfig> config;
  private final Parts parts;
  private final List<EventReader> readers = new ArrayList<>();
  private volatile @Nullable Run lastRun;
  private boolean active;

  /** Takes the first settings, or refuses them. */
  @Activate
  public ChainService(@Reference Alarms alarms, Map<String, Object> properties) {
    config = CheckedSettings.of(ChainConfig.class, properties);
    parts = Parts.of(config::get, alarms);
  }

  /**
   * Runs once the plug-ins that already exist are bound, so that no sink misses the first event.
   */
  @Activate
  synchronized void activate() {
    active = true;
    startIfAutomatic();
  }

  @Modified
  void modified(Map<String, Object> properties) {
    if (config.update(properties)) {
      underWay().ifPresent(run -> run.queue.changed());
    }
  }

  @Deactivate
  void deactivate() throws InterruptedException {
    synchronized (this) {
      active = false;
    }
    Run run = lastRun;
    if (run != null) {
      run.stop();
      run.promise().getFailure();
    }
    parts.faults().clearAll();
  }

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
  void bindReconstruction(Reconstruction service) {
    parts.reconstruction().use(service);
  }

  void unbindReconstruction(Reconstruction service) {
    parts.reconstruction().drop(service);
  }

  @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
  void bindSink(TrackSink sink, Map<String, Object> properties) {
    parts.sinks().add(sink, String.valueOf(properties.get(Constants.SERVICE_PID)));
  }

  void unbindSink(TrackSink sink) {
    try {
      parts.sinks().remove(sink);
    } catch (IOException e) {
      underWay().ifPresent(run -> run.abort(e));
    }
  }

  @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
  synchronized void bindReader(EventReader reader) {
    readers.add(reader);
    Run run = underWay().orElse(null);
    if (run == null) {
      startIfAutomatic();
    } else if (!run.feeds.addAll(List.of(reader))) {
      run.promise().onResolve(this::startIfAutomatic); // It is too late for the run that is ending.
    }
  }

  void unbindReader(EventReader reader) {
    synchronized (this) {
      readers.remove(reader);
    }
    underWay().ifPresent(run -> run.feeds.remove(reader));
  }

  @Override
  public void configurationEvent(ConfigurationEvent event) {
    if (event.getType() == ConfigurationEvent.CM_DELETED) {
      parts.sinks().letGo(event.getPid());
    }
  }

  @Override
  public synchronized Promise<Counters> start(long eventLimit) {
    Run last = lastRun;
    return start(Math.max(config.get().run(), last == null ? 0 : last.number() + 1), eventLimit);
  }

  @Override
  public synchronized Promise<Counters> start(long number, long eventLimit) {
    if (number < 0) {
      throw new IllegalArgumentException("the run number " + number + " is negative");
    }
    if (underWay().isPresent()) {
      throw new IllegalStateException("a run is under way");
    }
    Run run = new Run(parts, number, eventLimit);
    lastRun = run;
    run.start(readers);
    return run.promise();
  }

  @Override
  public void pause() {
    command("is paused", run -> run.queue.pause());
  }

  @Override
  public void resume() {
    command("is resumed", Run::resume);
  }

  @Override
  public void stop() {
    command("is stopping", Run::stop);
  }

  @Override
  public void abort() {
    underWay().ifPresent(run -> run.abort(new CancellationException("the run was aborted")));
  }

  @Override
  public Counters counters() {
    Run run = lastRun;
    return run == null ? Counters.ZERO : run.queue.counters();
  }

  @Override
  public ChainStatus status() {
    Run run = lastRun;
    if (run != null) {
      return run.status();
    }
    ChainStatus.Queue empty = new FlightQueue(config::get, 0, new FlowClock(0)).fill();
    return new ChainStatus(
        ChainStatus.State.IDLE,
        config.get().run(),
        Counters.ZERO,
        List.of(),
        empty,
        parts.sinks().counts());
  }

  @Override
  public void keep(Event event, String source, String reason) throws IOException {
    TrackingSettings settings =
        parts.reconstruction().get().map(service -> service.settingsFor(event.id())).orElse(null);
    parts
        .quarantine()
        .keep(new QuarantineFolder.Entry(event.id(), source, reason, event.clusters(), settings));
  }

  private void command(String effect, Consumer<Run> action) {
    underWay()
        .ifPresent(
            run -> {
              action.accept(run);
              LOG.info("Run {} {}", run.number(), effect);
            });
  }

  private Optional<Run> underWay() {
    return Optional.ofNullable(lastRun).filter(run -> !run.promise().isDone());
  }

  private synchronized void startIfAutomatic() {
    if (active && config.get().autoStart() && !readers.isEmpty() && underWay().isEmpty()) {
      start(UNLIMITED)
          .onSuccess(counters -> LOG.info("The run has ended: {}", counters.summary()))
          .onFailure(failure -> LOG.error("The run has failed", failure));
    }
  }
}
