package org.sagitta.reader.simulator.internal;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.EventId;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.simulator.Effects;
import org.sagitta.reader.simulator.SimulatedEvent;
import org.sagitta.reader.simulator.Simulation;
import org.sagitta.support.CheckedSettings;

/** Simulates collisions in the detector and field with which they will be tracked. */
@Component(
    configurationPid = "sagitta.reader.simulator",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = SimulatorConfig.class, factory = true)
public final class SimulatorReader implements EventReader {
  private final Reconstruction reconstruction;
  private final CheckedSettings<SimulatorConfig> settings;
  private final String name;

  /** Starts with the properties of a {@link SimulatorConfig}. */
  @Activate
  public SimulatorReader(@Reference Reconstruction reconstruction, Map<String, Object> properties) {
    this.reconstruction = reconstruction;
    settings = CheckedSettings.of(SimulatorConfig.class, properties);
    name = "simulator-" + settings.get().run() + "-" + settings.get().seed();
  }

  @Modified
  void modified(Map<String, Object> properties) {
    settings.update(properties);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean replays() {
    return true;
  }

  @Override
  public OptionalLong size() {
    long events = settings.get().events();
    return events == 0 ? OptionalLong.empty() : OptionalLong.of(events);
  }

  @Override
  public Cursor open(long position) {
    return new Collisions(position, 0);
  }

  @Override
  public Cursor open(long position, Flow flow) {
    return new Collisions(position, flow.run());
  }

  private Readout simulate(SimulatorConfig config, long chainRun, long number) {
    EventId id = EventId.of(config.run() == 0 ? chainRun : config.run(), number);
    Effects effects = new Effects(true, true, config.smearing(), config.loss(), config.noise());
    Simulation simulation = new Simulation(reconstruction.settingsFor(id), effects, config.seed());
    SimulatedEvent event = simulation.collision(number, config.multiplicity());
    String source = "simulated with seed " + config.seed();
    return new Readout.Complete(id, source, event.clusters(), index -> "cluster " + index, () -> {})
        .withTruth(() -> Optional.of(event.truth()));
  }

  private final class Collisions implements Cursor {
    private final Pace pace = new Pace(System::nanoTime);
    private final long chainRun;
    private long position;

    Collisions(long position, long chainRun) {
      this.chainRun = chainRun;
      this.position = position;
    }

    @Override
    public Optional<Readout> next() throws InterruptedException {
      SimulatorConfig config = settings.get();
      if (position >= size().orElse(Long.MAX_VALUE) || !pace.awaitTurn(config.rate())) {
        return Optional.empty();
      }
      return Optional.of(simulate(config, chainRun, position++));
    }

    @Override
    public void acknowledge(long durable) {
      // Any event can be made again, so none is held.
    }

    @Override
    public void close() {
      pace.stop();
    }
  }
}
