package org.sagitta.reader.simulator;

import java.util.ArrayList;
import java.util.List;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.Layer;
import org.sagitta.api.settings.TrackingSettings;

/**
 * Makes events in the detector and field of some settings, distorted so that their calibration is
 * the right one. An event depends only on the seed and its number, on any JVM and in any order of
 * calls. Any number of threads may call.
 *
 * <pre>{@code
 * Simulation simulation = new Simulation(settings, Effects.REALISTIC, 42);
 * SimulatedEvent pp = simulation.collision(0, 150);
 * SimulatedEvent single = simulation.transport(1, List.of(Particle.pion(+1, 0.8, 0.2, 0.5)));
 * }</pre>
 */
public final class Simulation {
  private final TrackingSettings settings;
  private final Detector detector;
  private final Geometry geometry;
  private final MagneticField field;
  private final Effects effects;
  private final long seed;

  /** Sets up a series of events. */
  public Simulation(TrackingSettings settings, Effects effects, long seed) {
    this.settings = settings;
    this.detector = settings.detector();
    this.geometry = new Geometry(detector);
    this.field = MagneticField.of(settings);
    this.effects = effects;
    this.seed = seed;
  }

  /** Returns a collision with so many charged particles, of which about a fifth are secondaries. */
  public SimulatedEvent collision(long number, int multiplicity) {
    Dice dice = new Dice(seed, number);
    return transport(
        number,
        new Collision(detector, settings.calibration().beam(), dice).particles(multiplicity),
        dice);
  }

  /** Returns the event that these particles leave. */
  public SimulatedEvent transport(long number, List<Particle> particles) {
    return transport(number, particles, new Dice(seed, number));
  }

  private SimulatedEvent transport(long number, List<Particle> particles, Dice dice) {
    Material material = effects.material() ? new Material(detector.gas()) : null;
    // Charges have dice of their own, so that their model does not move any cluster.
    Ionisation ionisation = new Ionisation(detector, new Dice(~seed, number));
    PadResponse pads = new PadResponse(settings, effects, ionisation, dice);
    List<Layer> layers = effects.innerMaterial() ? detector.innerMaterial() : List.of();
    List<Hit> hits = new ArrayList<>();
    int[] firstHit = new int[particles.size() + 1];
    for (int index = 0; index < particles.size(); index++) {
      Flight flight = new Flight(geometry, field, particles.get(index), index);
      for (Crossing crossing : flight.fly(material, layers, dice)) {
        pads.measure(particles.get(index), crossing).ifPresent(hits::add);
      }
      firstHit[index + 1] = hits.size();
    }
    for (long noise = Math.round(effects.noise() * hits.size()); noise > 0; noise--) {
      pads.noise().ifPresent(hits::add);
    }
    return new SimulatedEvent(settings, particles, hits, firstHit);
  }
}
