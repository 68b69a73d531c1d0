package org.sagitta.reader.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.api.Clusters;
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
  /** So many particles fly in turn on one thread. */
  private static final int BLOCK = 1000;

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

  /**
   * The first block and the noise go on with the event's dice, and each other block has its own.
   */
  private SimulatedEvent transport(long number, List<Particle> particles, Dice dice) {
    List<Trail> trails =
        IntStream.range(0, (particles.size() + BLOCK - 1) / BLOCK)
            .parallel()
            .mapToObj(
                block ->
                    fly(
                        particles,
                        number,
                        block,
                        block == 0 ? dice : new Dice(seed, number, 2 * block)))
            .flatMap(List::stream)
            .collect(Collectors.toCollection(ArrayList::new));
    long signal = trails.stream().mapToLong(Trail::size).sum();
    long noise = Math.round(effects.noise() * signal);
    if (signal + noise > Clusters.MAX_SIZE) {
      throw new IllegalArgumentException(
          "event %d would have %d clusters, and the most is %d"
              .formatted(number, signal + noise, Clusters.MAX_SIZE));
    }
    PadResponse pads = pads(dice, new Dice(seed, number, -1));
    trails.add(
        new Trail(Stream.generate(pads::noise).limit(noise).flatMap(Optional::stream).toList()));
    return new SimulatedEvent(settings, particles, trails);
  }

  private List<Trail> fly(List<Particle> particles, long number, int block, Dice dice) {
    Material material = effects.material() ? new Material(detector.gas()) : null;
    List<Layer> layers = effects.innerMaterial() ? detector.innerMaterial() : List.of();
    PadResponse pads = pads(dice, new Dice(seed, number, 2 * block + 1));
    List<Trail> trails = new ArrayList<>();
    for (int index = block * BLOCK;
        index < Math.min(particles.size(), (block + 1) * BLOCK);
        index++) {
      Particle particle = particles.get(index);
      List<Hit> hits = new ArrayList<>();
      for (Crossing crossing :
          new Flight(geometry, field, particle, index).fly(material, layers, dice)) {
        pads.measure(particle, crossing).ifPresent(hits::add);
      }
      trails.add(new Trail(hits));
    }
    return trails;
  }

  /** Charges have dice of their own, so that their model does not move any cluster. */
  private PadResponse pads(Dice positions, Dice charges) {
    return new PadResponse(settings, effects, new Ionisation(detector, charges), positions);
  }
}
