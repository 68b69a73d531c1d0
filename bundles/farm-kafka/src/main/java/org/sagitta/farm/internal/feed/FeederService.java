package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.farm.Source;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.support.AlarmBoard;
import org.sagitta.support.CheckedSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Feeds the farm from a container's reader, with the container's tracking settings. */
@Component(
    configurationPid = "sagitta.farm.feeder",
    configurationPolicy = ConfigurationPolicy.REQUIRE)
@Designate(ocd = FeederConfig.class)
public final class FeederService {
  private static final Logger LOG = LoggerFactory.getLogger(FeederService.class);
  private static final String ALARM = "farm.feed";

  private final Thread thread;
  private volatile boolean stopping;

  /** Starts feeding, with the properties of a {@link FeederConfig}. */
  @Activate
  public FeederService(
      Map<String, Object> properties,
      @Reference(name = "farm") Connection farm,
      @Reference(name = "reader") EventReader reader,
      @Reference(name = "reconstruction") Reconstruction reconstruction) {
    long run = CheckedSettings.of(FeederConfig.class, properties).get().run();
    Feeder feeder = new Feeder(farm, new Source(reader, run, reconstruction::settingsFor, true));
    thread = Chore.daemon("feeder", () -> feed(feeder));
    thread.start();
  }

  private void feed(Feeder feeder) {
    try {
      LOG.info("The farm has been fed {} events", feeder.feed(() -> stopping));
    } catch (IOException | InterruptedException | RuntimeException e) {
      if (stopping) { // Nobody might be left to clear an alarm.
        LOG.warn("Feeding has stopped: {}", Clients.describe(e));
      } else {
        AlarmBoard.shared().raise(ALARM, "feeding has stopped: " + Clients.describe(e));
      }
    }
  }

  @Deactivate
  void deactivate() {
    stopping = true;
    Chore.awaitEnd(thread);
    AlarmBoard.shared().clear(ALARM);
  }
}
