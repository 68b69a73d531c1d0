package org.sagitta.api.monitor;

import java.net.URI;
import org.osgi.annotation.versioning.ProviderType;

/** The service of a monitor or an event display that is being served. */
@ProviderType
public interface WebPage {
  /** Returns what to open in a browser. */
  URI address();
}
