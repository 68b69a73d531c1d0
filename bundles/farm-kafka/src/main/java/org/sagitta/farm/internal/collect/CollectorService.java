package org.sagitta.farm.internal.collect;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.kafka.common.KafkaException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.support.CheckedSettings;

/**
 * The farm's results as a reader. Its positions are the farm's, so the chain resumes it behind what
 * the sinks have, and each event is in their output exactly once.
 */
@Component(
    configurationPid = "sagitta.farm.collector",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = CollectorConfig.class)
public final class CollectorService implements EventReader {
  private final Connection farm;
  private final boolean follow;

  @Reference volatile List<TrackSink> sinks = List.of();

  /** Starts with the properties of a {@link CollectorConfig}. */
  @Activate
  public CollectorService(Map<String, Object> properties, @Reference Connection farm) {
    this.farm = farm;
    follow = CheckedSettings.of(CollectorConfig.class, properties).get().follow();
  }

  @Override
  public String name() {
    return "farm-" + farm.layout().farm() + "-" + farm.layout().id();
  }

  @Override
  public boolean replays() {
    return true;
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.empty();
  }

  @Override
  public Cursor open(long position) throws IOException {
    try {
      return new Gathering(farm, new Position(name(), position), follow, () -> sinks);
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }
}
