package org.sagitta.qa;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sagitta.api.EventId;
import org.sagitta.api.Tracks;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.reader.simulator.Crossing;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.support.Detectors;

/** Simulated events with tracks that are made from their truth. */
public final class Samples {
  static final TrackingSettings SETTINGS =
      new TrackingSettings(
          Detectors.load(Detectors.DEFAULT), 0.5f, FieldModel.UNIFORM, true, Map.of());

  /** The error that the tracks state for each parameter. */
  static final float ERROR = 0.01f;

  private Samples() {}

  /** Returns a small collision, as the event at a position of the reader "test". */
  public static Outcome.Tracked collision(long run, int position) {
    SimulatedEvent event = new Simulation(SETTINGS, Effects.CLEAN, 1).collision(position, 20);
    Outcome.Tracked found = tracked(event, SETTINGS, perfect(event), 0);
    var admission =
        new Outcome.Admission(
            EventId.of(run, position),
            new Position("test", position),
            "event " + position,
            event.clusters().size(),
            SETTINGS);
    return new Outcome.Tracked(admission, found.tracks(), List.of(), found.clusters());
  }

  /** Returns the clusters of each particle that has any. */
  static List<int[]> perfect(SimulatedEvent event) {
    return IntStream.range(0, event.particles().size())
        .mapToObj(event::clustersOf)
        .filter(ids -> ids.length > 0)
        .toList();
  }

  /** Gives each list of clusters the true state at its first, with y off by a shift. */
  static Outcome.Tracked tracked(
      SimulatedEvent event, TrackingSettings settings, List<int[]> lists, float shiftY) {
    FloatBuffer values = FloatBuffer.allocate(lists.size() * Tracks.VALUES_PER_TRACK);
    int[] offsets = new int[lists.size() + 1];
    for (int track = 0; track < lists.size(); track++) {
      Crossing at = event.truth(lists.get(track)[0]).orElseThrow();
      values.position(track * Tracks.VALUES_PER_TRACK);
      values.put((float) settings.detector().alpha(at.sector()));
      values.put(new float[] {at.x(), at.y() + shiftY, at.z(), at.sinPhi(), at.tgl(), at.qPt()});
      values.put(100).put(100);
      for (int i = 0; i < 15; i++) {
        values.put(ERROR * ERROR);
      }
      offsets[track + 1] = offsets[track] + lists.get(track).length;
    }
    int[] ids = lists.stream().flatMapToInt(Arrays::stream).toArray();
    Tracks tracks = new Tracks(values.array(), offsets, ids, new Tracks.Diagnostics(true, 0, 0));
    var admission =
        new Outcome.Admission(
            EventId.of(1, 0), new Position("test", 0), "test", event.clusters().size(), settings);
    return new Outcome.Tracked(admission, tracks, List.of(), event.clusters());
  }

  /** Returns a set's JSON, by which sets are compared. */
  public static String json(Histograms set) throws IOException {
    var bytes = new ByteArrayOutputStream();
    set.writeTo(bytes);
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** Returns the histograms of some events. */
  public static Histograms filled(List<? extends Outcome> events) {
    Histograms set = new Histograms();
    events.forEach(set::fill);
    return set;
  }
}
