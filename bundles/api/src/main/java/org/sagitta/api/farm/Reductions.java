package org.sagitta.api.farm;

import java.io.IOException;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.util.promise.Promise;

/** Combines one value from each member of a section. Every worker has this service. */
@ProviderType
public interface Reductions {
  /**
   * Starts a round among the section's present members, of which this worker must be one. A member
   * that dies delays the result, and is named in it.
   *
   * @throws IllegalArgumentException if there is no such section or reducer, or this is no member
   */
  Promise<Reduced> start(Round round) throws IOException;
}
