package org.sagitta.tracker.gpu.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.osgi.util.promise.Promise;
import org.sagitta.api.Clusters;
import org.sagitta.api.Event;
import org.sagitta.api.EventId;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.TrackedEvent;
import org.sagitta.api.Tracks;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.merger.internal.Merger;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.reconstruction.internal.Wiring;

/** Simulated events, and the tracks that the CPU alone finds in them. */
record Sample(TrackingSettings settings, List<Clusters> events, List<Tracks> expected) {
  /** Events of several sizes in the whole detector. The first is empty. */
  static final Sample MIXED = of(ProbeEvent.SETTINGS, 0, 12, 30, 5, 20, 8);

  /** One event in the inner 36 rows, which takes every kind of driver call but few waves. */
  static final Sample SHORT = of(withRows(36), 20);

  private static TrackingSettings withRows(int rows) {
    Detector whole = ProbeEvent.SETTINGS.detector();
    var inner = whole.withRows(whole.rows().subList(0, rows));
    return new TrackingSettings(inner, 0.5f, FieldModel.UNIFORM, true, Map.of());
  }

  static Sample of(TrackingSettings settings, int... multiplicities) {
    var simulation = new Simulation(settings, Effects.REALISTIC, 3);
    List<Clusters> events =
        IntStream.range(0, multiplicities.length)
            .mapToObj(number -> simulation.collision(number, multiplicities[number]).clusters())
            .toList();
    try (var wiring = new Wiring(Rig.CPU, new Merger())) {
      List<Tracks> expected = new Sample(settings, events, List.of()).track(wiring.service());
      assertThat(expected.get(expected.size() - 1)).isNotEmpty();
      return new Sample(settings, events, expected);
    }
  }

  /** Submits all events at once, and waits for their tracks. */
  List<Tracks> track(Reconstruction service) {
    List<Promise<TrackedEvent>> results =
        events.stream()
            .map(clusters -> service.submit(new Event(EventId.of(1, 0), clusters), settings))
            .toList();
    List<Tracks> tracks = new ArrayList<>();
    for (Promise<TrackedEvent> result : results) {
      tracks.add(result.toCompletionStage().toCompletableFuture().join().tracks());
    }
    return tracks;
  }
}
