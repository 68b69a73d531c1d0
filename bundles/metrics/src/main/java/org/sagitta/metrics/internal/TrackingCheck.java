package org.sagitta.metrics.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;

import org.apache.felix.hc.api.HealthCheck;
import org.apache.felix.hc.api.Result;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.Reconstruction;

/** Fails while no event could be tracked. */
@Component(property = {HealthCheck.NAME + "=Sagitta tracking", HealthCommand.TAG})
public final class TrackingCheck implements HealthCheck {
  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Reconstruction reconstruction;

  @Override
  public Result execute() {
    Reconstruction service = reconstruction;
    if (service == null) {
      return unavailable("nothing is tracked until sagitta.tracking.cfg gives the field, bz");
    }
    return service
        .lack()
        .map(plugin -> unavailable(plugin + " is missing"))
        .orElseGet(() -> new Result(Result.Status.OK, "events can be tracked"));
  }

  private static Result unavailable(String reason) {
    return new Result(Result.Status.TEMPORARILY_UNAVAILABLE, reason);
  }
}
