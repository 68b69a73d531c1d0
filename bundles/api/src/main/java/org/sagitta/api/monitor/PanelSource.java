package org.sagitta.api.monitor;

import org.osgi.annotation.versioning.ConsumerType;

/** A service that adds a section to the monitor's page. It needs no monitor to be installed. */
@ConsumerType
@FunctionalInterface
public interface PanelSource {
  /**
   * Returns what to show now. Any thread may call, about once a second for each open page, and the
   * call should not block. If it throws, the page shows the message in the panel's place.
   */
  Panel panel();
}
