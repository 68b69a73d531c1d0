package org.sagitta.reader.file.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Reconstruction;

/** The reconstruction service of the moment, whose settings tell the detector and the field. */
final class Tracking {
  private @Nullable Reconstruction service;

  synchronized void bind(Reconstruction arrived) {
    service = arrived;
    notifyAll();
  }

  synchronized void unbind(Reconstruction gone) {
    service = gone.equals(service) ? null : service;
  }

  synchronized Optional<Reconstruction> now() {
    return Optional.ofNullable(service);
  }

  synchronized Reconstruction await() throws InterruptedException {
    while (service == null) {
      wait();
    }
    return service;
  }
}
