package org.sagitta.zeromq.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.Alarms;
import org.sagitta.api.fragments.EventBuilder;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.Values;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens for fragments, and hands them to an event builder. */
@Component(
    configurationPid = "sagitta.source.zeromq",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = SourceKeys.class, factory = true)
public final class ZeroMqSource {
  private static final Logger LOG = LoggerFactory.getLogger(ZeroMqSource.class);

  // Concurrent, since builders come and go on the framework's threads.
  private final List<EventBuilder> builders = new CopyOnWriteArrayList<>();

  final Server server;

  /** Starts with the properties of {@link SourceKeys}, if it can bind. */
  @Activate
  public ZeroMqSource(@Reference Alarms alarms, Map<String, Object> properties) {
    server = new CheckedSettings<>(properties, given -> listen(new Values(given), alarms)).get();
  }

  private Server listen(Values values, Alarms alarms) {
    CurveConfig curve = values.take(CurveConfig.class);
    SourceConfig config = values.as(SourceConfig.class);
    long maxBytes = Math.round(config.maxMegabytes() * 1e6);
    Server bound = new Server(config.bind(), curve, maxBytes, alarms);
    bound.start(new Sessions(bound, () -> builder(config.builder()), maxBytes));
    LOG.info("Fragments for the event builder {} go to {}", config.builder(), bound.address());
    return bound;
  }

  private Optional<EventBuilder> builder(String name) {
    return builders.stream().filter(builder -> builder.label().equals(name)).findFirst();
  }

  @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
  void bindBuilder(EventBuilder builder) {
    builders.add(builder);
  }

  void unbindBuilder(EventBuilder builder) {
    builders.remove(builder);
  }

  @Deactivate
  void stop() {
    server.close();
  }
}
