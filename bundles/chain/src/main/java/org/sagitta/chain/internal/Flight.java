package org.sagitta.chain.internal;

import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Clusters;
import org.sagitta.api.Event;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Outcome.Admission;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.TrackingSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An event between its admission and its outcome. */
sealed interface Flight {
  /** Attaches the settings in force to an event, and starts tracking it. */
  static Flight start(
      Readout readout, Position position, Reconstruction service, boolean withSegments) {
    return readout instanceof Readout.Stamped stamped
        ? start(stamped.event(), stamped.settings(), position, service, withSegments)
        : start(readout, service.settingsFor(readout.id()), position, service, withSegments);
  }

  private static Flight start(
      Readout readout,
      TrackingSettings settings,
      Position position,
      Reconstruction service,
      boolean withSegments) {
    if (readout instanceof Readout.Complete event) {
      Admission admission =
          new Admission(
              event.id(),
              position,
              event.source(),
              event.clusters().size(),
              settings,
              event.missing());
      return new Tracking(admission, event, service, withSegments);
    }
    Admission admission = new Admission(readout.id(), position, readout.source(), 0, settings);
    return new Settled(new Outcome.Failed(admission, ((Readout.Unreadable) readout).reason()));
  }

  Admission admission();

  /** Waits for the outcome. */
  Outcome land(CurrentReconstruction reconstruction) throws InterruptedException;

  /** Returns the clusters, if there are any. They hold until {@link #release}. */
  @Nullable Clusters clusters();

  /** Gives the clusters back to their reader as soon as they are no longer read. Call it once. */
  void release();

  /** An event that is not tracked here, which keeps its place in the order. */
  record Settled(Outcome outcome) implements Flight {
    @Override
    public Admission admission() {
      return outcome.admission();
    }

    @Override
    public Outcome land(CurrentReconstruction reconstruction) {
      return outcome;
    }

    @Override
    public @Nullable Clusters clusters() {
      return outcome instanceof Outcome.Tracked tracked ? tracked.clusters() : null;
    }

    @Override
    public void release() {}
  }

  /** An event that is being tracked. It is redone if the service goes before it is done. */
  final class Tracking implements Flight {
    private static final Logger LOG = LoggerFactory.getLogger(Flight.class);

    private final Admission admission;
    private final Readout.Complete readout;
    private final boolean withSegments;
    private Reconstruction service;
    private Promise<TrackedEvent> result;

    Tracking(
        Admission admission,
        Readout.Complete readout,
        Reconstruction service,
        boolean withSegments) {
      this.admission = admission;
      this.readout = readout;
      this.withSegments = withSegments;
      this.service = service;
      this.result = submit();
    }

    @Override
    public Admission admission() {
      return admission;
    }

    @Override
    public Outcome land(CurrentReconstruction reconstruction) throws InterruptedException {
      while (result.getFailure() != null && !reconstruction.is(service)) {
        service = reconstruction.await();
        result = submit();
      }
      try {
        TrackedEvent tracked = result.getValue();
        return new Outcome.Tracked(admission, tracked.tracks(), tracked.segments());
      } catch (InvocationTargetException e) {
        return new Outcome.Failed(admission, explain(e.getTargetException()));
      }
    }

    private String explain(Throwable failure) {
      try {
        return readout.explain(failure);
      } catch (RuntimeException readerCannotNameThePlace) {
        return String.valueOf(failure.getMessage());
      }
    }

    @Override
    public Clusters clusters() {
      return readout.clusters();
    }

    @Override
    public void release() {
      if (result.isDone()) {
        giveBack();
      } else {
        result.onResolve(this::giveBack);
      }
    }

    private void giveBack() {
      try {
        readout.release().run();
      } catch (RuntimeException e) {
        LOG.warn("The reader of {} failed to take its memory back", admission.source(), e);
      }
    }

    private Promise<TrackedEvent> submit() {
      Event event = new Event(admission.id(), readout.clusters());
      return withSegments
          ? service.submitWithSegments(event, admission.settings())
          : service.submit(event, admission.settings());
    }
  }
}
