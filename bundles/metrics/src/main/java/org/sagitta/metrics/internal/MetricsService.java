package org.sagitta.metrics.internal;

import static java.util.stream.Collectors.toMap;
import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import io.micrometer.core.instrument.MeterRegistry;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.monitor.Snapshot;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Copies the state of every part into each MeterRegistry service once a second, so that no event
 * pays for metrics and a registry holds no reference to a plug-in.
 */
@Component(
    immediate = true,
    service = MetricsService.class,
    property = {"osgi.command.scope=sagitta", "osgi.command.function=metrics"})
public final class MetricsService {
  private static final Logger LOG = LoggerFactory.getLogger(MetricsService.class);

  private final Map<MeterRegistry, Meters> registries = new HashMap<>();
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "sagitta-metrics"));

  private final Snapshot.Source parts;

  /** Takes the source of the values. */
  @Activate
  public MetricsService(@Reference Snapshot.Source parts) {
    this.parts = parts;
  }

  @Activate
  @SuppressWarnings("FutureReturnValueIgnored") // It ends with its executor.
  void activate() {
    timer.scheduleWithFixedDelay(this::publish, 0, 1, TimeUnit.SECONDS);
  }

  @Deactivate
  void deactivate() {
    timer.shutdownNow();
  }

  @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
  synchronized void bindRegistry(MeterRegistry registry) {
    registries.put(registry, new Meters(registry));
  }

  synchronized void unbindRegistry(MeterRegistry registry) {
    Meters meters = registries.remove(registry);
    if (meters != null) {
      meters.show(Map.of());
    }
  }

  /** The shell command: prints every meter. */
  public void metrics() {
    read().entrySet().stream()
        .map(meter -> describe(meter.getKey(), meter.getValue()))
        .sorted()
        .forEach(System.out::println);
  }

  void publish() {
    try {
      Map<Reading.Key, Double> values = read();
      synchronized (this) {
        registries.values().forEach(meters -> meters.show(values));
      }
    } catch (RuntimeException e) {
      LOG.warn("The metrics were not updated: {}", e.toString());
    }
  }

  /** Parts with the same tags, such as two trackers on one kind of device, add up. */
  private Map<Reading.Key, Double> read() {
    return Readings.of(parts.snapshot()).collect(toMap(Reading::key, Reading::value, Double::sum));
  }

  private static String describe(Reading.Key key, double value) {
    String tags =
        key.tags().stream()
            .map(tag -> " " + tag.getKey() + "=" + tag.getValue())
            .collect(Collectors.joining());
    return key.name() + tags + " " + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
