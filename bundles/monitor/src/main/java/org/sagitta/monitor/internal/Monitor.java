package org.sagitta.monitor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.monitor.WebPage;
import org.sagitta.support.CheckedSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Serves the status page, the page of sampled events, and the metrics. Changed settings restart it,
 * which the chain does not notice.
 */
@Component(
    configurationPid = "sagitta.monitor",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = MonitorConfig.class)
public final class Monitor implements WebPage {
  private static final Logger LOG = LoggerFactory.getLogger(Monitor.class);
  private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

  private record Site(WebServer server, Samples samples) {}

  private final PrometheusMeterRegistry meters =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Observer observer;
  private final WebServer server;
  private final List<ServiceRegistration<?>> services;

  /** Starts with the properties of a {@link MonitorConfig}. */
  @Activate
  public Monitor(
      @Reference Observer observer, BundleContext context, Map<String, Object> properties) {
    this.observer = observer;
    // Listening is part of the check, so that a port in use is refused like any bad value.
    Site site = CheckedSettings.of(MonitorConfig.class, properties, this::open).get();
    server = site.server();
    services =
        List.of(
            context.registerService(TrackSink.class, site.samples(), null),
            context.registerService(MeterRegistry.class, meters, null));
    LOG.info("The monitor is at {}", server.address());
  }

  @Deactivate
  void deactivate() {
    services.forEach(ServiceRegistration::unregister);
    server.close();
    meters.close();
  }

  @Override
  public URI address() {
    return server.address();
  }

  private Site open(MonitorConfig config) {
    Duration interval = Duration.ofMillis(Math.round(1000 * config.sampleSeconds()));
    Samples samples = new Samples(interval, System::nanoTime);
    Routes routes =
        path ->
            switch (path) {
              case "/" -> Assets.get(Assets.STATUS_PAGE);
              case "/status" -> Reply.json(observer.status());
              case "/metrics" -> Reply.ok(PROMETHEUS_TEXT, meters.scrape().getBytes(UTF_8));
              default -> samples.serve(path);
            };
    return new Site(
        new WebServer(config.host(), config.port(), List.of(config.hostNames()), routes), samples);
  }
}
