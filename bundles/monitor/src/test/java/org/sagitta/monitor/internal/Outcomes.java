package org.sagitta.monitor.internal;

import java.util.List;
import java.util.Map;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;

/** Small events for the tests. */
final class Outcomes {
  static final TrackingSettings SETTINGS = TrackingSettingsText.fromMap(Map.of("bz", 0.5));

  /** Beyond what a double holds exactly. */
  static final EventId ID = EventId.of(3, (1L << 53) + 1);

  private Outcomes() {}

  /** Returns three clusters at a local x of 100 in sector 4, with the ids 30, 10 and 20. */
  static Clusters clusters() {
    return Clusters.ofArrays(
            Frame.LOCAL,
            3,
            new short[] {4, 4, 4},
            new short[3],
            new float[] {100, 100, 100},
            new float[] {1, 2, 3},
            new float[] {5, 6, 7})
        .withIds(new int[] {30, 10, 20});
  }

  /** Returns those clusters with one track, through the third and then the first. */
  static Outcome.Tracked tracked(float qPt) {
    float[] values = new float[Tracks.VALUES_PER_TRACK];
    values[6] = qPt;
    Tracks tracks =
        new Tracks(
            values, new int[] {0, 2}, new int[] {20, 30}, new Tracks.Diagnostics(true, 0, 0));
    Outcome.Admission admission =
        new Outcome.Admission(ID, new Position("test", 0), "Genève \"7\"", 3, SETTINGS);
    return new Outcome.Tracked(admission, tracks, List.of(), clusters());
  }
}
