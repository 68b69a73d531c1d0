package org.sagitta.monitor.internal;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.sagitta.api.Alarm;
import org.sagitta.api.monitor.Panel;

/**
 * What the status page shows.
 *
 * @param figures the few that stand at its top, by their names
 */
record Status(String state, Map<String, String> figures, List<Notice> notices, List<Panel> panels) {
  /** An alarm, or a reason that events wait. */
  record Notice(boolean alarm, String title, String message) {
    static Notice of(Alarm alarm) {
      Instant since = alarm.since().truncatedTo(ChronoUnit.SECONDS);
      return new Notice(true, alarm.name() + ", since " + since, alarm.message());
    }

    static Notice waiting(String reason) {
      return new Notice(false, "Events wait", reason);
    }
  }
}
