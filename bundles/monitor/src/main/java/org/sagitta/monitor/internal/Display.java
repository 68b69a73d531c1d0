package org.sagitta.monitor.internal;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.monitor.WebPage;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.SettingsException;

/** Serves the event page for a reader that can go to any of its events. It needs no chain. */
@Component(
    configurationPid = "sagitta.display",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = DisplayConfig.class)
public final class Display implements WebPage {
  private final WebServer server;

  /** Starts with the properties of a {@link DisplayConfig}. */
  @Activate
  public Display(
      @Reference EventReader reader,
      @Reference Reconstruction reconstruction,
      Map<String, Object> properties) {
    if (!reader.replays()) {
      throw new SettingsException(
          reader.name(), "the display would take this reader's live events away; use the monitor");
    }
    EventShelf shelf = new ReaderShelf(reader, reconstruction);
    Routes routes = path -> shelf.serve(path.equals("/") ? Assets.EVENT_PAGE : path);
    server =
        CheckedSettings.of(
                DisplayConfig.class,
                properties,
                config -> new WebServer(WebServer.LOOPBACK, config.port(), List.of(), routes))
            .get();
  }

  @Deactivate
  void deactivate() {
    server.close();
  }

  @Override
  public URI address() {
    return server.address();
  }
}
