package org.sagitta.metrics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.felix.hc.api.ResultLog;
import org.junit.jupiter.api.Test;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.Stage;
import org.sagitta.api.TrackerStatus;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.Counters;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.api.fragments.QueueStatus;
import org.sagitta.api.monitor.Snapshot;
import org.sagitta.api.tracking.Assignment;
import org.sagitta.api.tracking.GpuStatus;
import org.sagitta.api.tracking.SectorTracker;
import org.sagitta.api.tracking.SectorTracks;

class MetricsServiceTest {
  private final InstalledParts parts = new InstalledParts();
  private final MetricsService service = new MetricsService(parts);
  private final MeterRegistry registry = new SimpleMeterRegistry();

  private record Idle(TrackerStatus status) implements SectorTracker {
    Idle(String device, int seconds) {
      this(new TrackerStatus(device, 2, 0, true, Map.of(Stage.FIT, Duration.ofSeconds(seconds))));
    }

    @Override
    public void execute(int clusters, Runnable job) {
      throw new AssertionError("metrics only ask for the status");
    }

    @Override
    public SectorTracks track(Assignment assignment) {
      throw new AssertionError("metrics only ask for the status");
    }
  }

  @Test
  void metersFollowTheirPartsAndGoWithThem() {
    service.bindRegistry(registry);
    parts.trackers = List.of(new Idle("CPU", 1), new Idle("GPU", 2), new Idle("GPU", 3));
    service.publish();
    assertThat(secondsOf("GPU")).isEqualTo(5);

    parts.trackers = List.of(new Idle("CPU", 7));
    service.publish();
    assertThat(secondsOf("CPU")).isEqualTo(7);
    assertThat(registry.getMeters()).hasSize(3);

    service.unbindRegistry(registry);
    assertThat(registry.getMeters()).isEmpty();
  }

  @Test
  void theManualListsEveryMeter() throws Exception {
    var sink = new ChainStatus.Sink("file", false, 0, 0, 0);
    var queue = new ChainStatus.Queue(0, 0, 0, 0, 0);
    var chain =
        new ChainStatus(ChainStatus.State.IDLE, 0, Counters.ZERO, List.of(), queue, List.of(sink));
    var gpus =
        new GpuStatus(List.of(), List.of(), List.of(), Duration.ZERO, Duration.ZERO, 0, 0, 0);
    var builder = new BuilderStatus(emptyQueue(), emptyQueue(), Map.of(), 0, 0, 0, 0);

    var all =
        new Snapshot(
            List.of(),
            Optional.of(chain),
            List.of(new Idle("CPU", 1).status()),
            List.of(gpus),
            List.of(new Snapshot.Builder("b", builder)));

    List<String> names = Readings.of(all).map(reading -> "`" + reading.key().name() + "`").toList();

    assertThat(Files.readString(Path.of("../../docs/monitoring.md"))).contains(names);
  }

  @Test
  void theHealthCheckSaysThatAPluginIsMissing() {
    TrackingCheck check = new TrackingCheck();
    check.reconstruction =
        (Reconstruction)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Reconstruction.class},
                (proxy, method, arguments) -> Optional.of("a merger"));

    assertThat(check.execute())
        .map(ResultLog.Entry::getMessage)
        .containsExactly("a merger is missing");
  }

  private static <T> QueueStatus<T> emptyQueue() {
    return new QueueStatus<>(List.of(), 0, 0, 0, 0);
  }

  private double secondsOf(String device) {
    return registry
        .get("sagitta.tracker.seconds")
        .tags("device", device, "stage", "fit")
        .functionCounter()
        .count();
  }
}
