package org.sagitta.farm.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.LongStream;
import org.sagitta.api.EventId;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.control.Tally;
import org.sagitta.qa.Histograms;
import org.sagitta.support.TrackingSettingsText;

/** Outcomes and tallies for tests. */
public final class Fixtures {
  public static final TrackingSettings SETTINGS = TrackingSettingsText.fromMap(Map.of("bz", 0.5));

  private Fixtures() {}

  /** Returns the outcome of an event, with one track whose values depend on the event's number. */
  public static Outcome tracked(long event) {
    float[] values = new float[Tracks.VALUES_PER_TRACK];
    Arrays.fill(values, 1f / (2 + event));
    Tracks tracks =
        new Tracks(values, new int[] {0, 1}, new int[1], new Tracks.Diagnostics(true, 0, 0));
    var admission =
        new Outcome.Admission(EventId.of(0, event), new Position("r", event), "s", 9, SETTINGS);
    return new Outcome.Tracked(admission, tracks);
  }

  /** Returns what one host makes of some events. */
  public static Tally tally(long... events) {
    Histograms histograms = new Histograms();
    LongStream.of(events).forEach(event -> histograms.fill(tracked(event)));
    return Tally.of(0, histograms);
  }
}
