package org.sagitta.farm.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.common.KafkaException;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.Section;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.Values;

/** Keeps trying to reach the brokers, and registers the farm's services once they have answered. */
@Component(configurationPid = "sagitta.farm", configurationPolicy = ConfigurationPolicy.REQUIRE)
@Designate(ocd = FarmConfig.class)
public final class FarmLink {
  private static final String KAFKA = "kafka.";
  private static final Duration CONNECTED = Duration.ofDays(1);

  private record Settings(FarmConfig config, Clients clients) {
    static Settings of(Map<String, ?> properties) {
      Map<String, Object> own = new HashMap<>(properties);
      Map<String, Object> passedThrough = new HashMap<>();
      for (String key : properties.keySet()) {
        if (key.startsWith(KAFKA)) {
          passedThrough.put(key.substring(KAFKA.length()), own.remove(key));
        }
      }
      FarmConfig config = new Values(own).as(FarmConfig.class);
      Section.checkName(config.name());
      return new Settings(config, new Clients(List.of(config.brokers()), passedThrough));
    }
  }

  private final BundleContext context;
  private final Settings settings;
  private final Chore connecting;

  // Concurrent, since the connecting thread adds what the framework's thread ends.
  private final List<Runnable> toEnd = new CopyOnWriteArrayList<>();

  /** Starts with the properties of a {@link FarmConfig}. */
  @Activate
  public FarmLink(BundleContext context, Map<String, Object> properties) {
    this.context = context;
    settings = new CheckedSettings<>(properties, Settings::of).get();
    connecting = new Chore("brokers", this::connect);
  }

  private Duration connect() throws IOException, InterruptedException {
    if (toEnd.isEmpty()) {
      FarmConfig config = settings.config;
      Brokers brokers;
      try {
        brokers =
            Brokers.connect(settings.clients, config.name(), config.lanes(), config.replicas());
      } catch (KafkaException e) {
        throw new IOException(String.join(", ", config.brokers()) + ": " + Clients.describe(e), e);
      }
      toEnd.add(brokers::close);
      Connection connection = Connection.through(brokers);
      Farm farm = new FarmService(connection);
      register(Connection.class, connection);
      register(PanelSource.class, new FarmPanel(farm));
      register(Farm.class, farm);
    }
    return CONNECTED;
  }

  private <T> void register(Class<T> type, T service) {
    toEnd.add(0, context.registerService(type, service, null)::unregister);
  }

  @Deactivate
  void deactivate() {
    connecting.close();
    toEnd.forEach(Runnable::run);
  }
}
