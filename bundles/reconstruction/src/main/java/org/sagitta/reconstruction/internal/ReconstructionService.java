package org.sagitta.reconstruction.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.util.promise.Promise;
import org.osgi.util.promise.PromiseFactory;
import org.sagitta.api.Event;
import org.sagitta.api.EventId;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.TrackingException;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.SectorTracker;
import org.sagitta.api.tracking.TrackMerger;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.TrackingSettingsText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The front door. Its references are dynamic, so that replacing a plug-in never restarts it. */
@Component(
    immediate = true,
    configurationPid = TrackingSettingsText.PID,
    configurationPolicy = ConfigurationPolicy.REQUIRE)
@Designate(ocd = TrackingKeys.class)
public final class ReconstructionService implements Reconstruction {
  private static final Logger LOG = LoggerFactory.getLogger(ReconstructionService.class);

  // Callbacks run on the promise library's threads, so a host's slow one holds no tracker thread.
  private final PromiseFactory promises = new PromiseFactory(null);
  private final Dispatcher dispatcher = new Dispatcher();
  private final CheckedSettings<SettingsVersion> latest;
  private final SettingsHistory history;
  private final ScheduledExecutorService watchdog =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "sagitta-watchdog"));

  /** Starts with the first settings, or refuses them. */
  @Activate
  public ReconstructionService(Map<String, Object> properties) {
    latest = new CheckedSettings<>(properties, SettingsVersion::of);
    history = new SettingsHistory(latest.remembered(), latest.get());
    latest.remember(history.toMap());
  }

  @Activate
  @SuppressWarnings("FutureReturnValueIgnored") // It ends with its executor.
  void activate() {
    watchdog.scheduleWithFixedDelay(this::tick, 1, 1, TimeUnit.SECONDS);
  }

  void tick() {
    dispatcher.tick(latest.get().timeoutSeconds());
  }

  @Modified
  void modified(Map<String, Object> properties) {
    if (latest.update(properties)) {
      SettingsVersion version = latest.get();
      history.add(version);
      latest.remember(history.toMap());
      LOG.info(
          "Tracking settings {} hold from run {}, event {}",
          version.settings(),
          version.fromRun(),
          version.fromEvent());
    }
  }

  @Deactivate
  void deactivate() {
    watchdog.shutdownNow();
    dispatcher.close();
  }

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
  void bindTracker(SectorTracker tracker) {
    dispatcher.use(tracker);
  }

  void unbindTracker(SectorTracker tracker) {
    dispatcher.drop(tracker);
  }

  @Reference(
      cardinality = OPTIONAL,
      policy = DYNAMIC,
      policyOption = GREEDY,
      target = "(!(service.ranking>=1))")
  void bindFallback(SectorTracker fallback) {
    dispatcher.useAsFallback(fallback);
  }

  void unbindFallback(SectorTracker fallback) {
    dispatcher.dropFallback(fallback);
  }

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC)
  void bindDumps(StageDumps dumps) {
    dispatcher.dumpTo(Optional.of(dumps));
  }

  void unbindDumps(StageDumps dumps) {
    dispatcher.dumpTo(Optional.empty());
  }

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
  void bindMerger(TrackMerger merger) {
    dispatcher.use(merger);
  }

  void unbindMerger(TrackMerger merger) {
    dispatcher.drop(merger);
  }

  @Override
  public TrackingSettings settingsFor(EventId id) {
    return history.settingsFor(id);
  }

  @Override
  public Promise<TrackedEvent> submit(Event event, TrackingSettings settings) {
    return start(event, settings, false).promise();
  }

  @Override
  public Promise<TrackedEvent> submitWithSegments(Event event, TrackingSettings settings) {
    return start(event, settings, true).promise();
  }

  @Override
  public Optional<String> lack() {
    return dispatcher.lack();
  }

  @Override
  public TrackedEvent track(Event event) throws TrackingException, InterruptedException {
    Job job = start(event, settingsFor(event.id()), false);
    try {
      return job.promise().getValue();
    } catch (InvocationTargetException e) {
      throw (TrackingException) e.getTargetException();
    } catch (InterruptedException e) {
      job.fail(new TrackingException("the caller was interrupted"));
      throw e;
    }
  }

  @Override
  public Optional<TrackerStatus> status() {
    return dispatcher.tracker().map(SectorTracker::status);
  }

  private Job start(Event event, TrackingSettings settings, boolean withSegments) {
    Job job = new Job(event, settings, withSegments, promises.deferred());
    dispatcher.dispatch(job);
    return job;
  }
}
