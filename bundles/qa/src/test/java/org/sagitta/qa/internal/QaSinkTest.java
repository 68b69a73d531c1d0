package org.sagitta.qa.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sagitta.qa.Samples.filled;
import static org.sagitta.qa.Samples.json;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.monitor.Plot;
import org.sagitta.qa.Histograms;
import org.sagitta.qa.QaFile;
import org.sagitta.qa.Samples;

class QaSinkTest {
  private static final List<Outcome.Tracked> EVENTS =
      IntStream.range(0, 3).mapToObj(position -> Samples.collision(7, position)).toList();

  @TempDir Path folder;

  private QaSink sink(double saveSeconds, boolean resume) {
    return new QaSink(
        Map.of("folder", folder.toString(), "saveSeconds", saveSeconds, "resume", resume));
  }

  private Histograms saved(long run) throws IOException {
    return QaFile.read(folder.resolve("run-" + run + ".json")).histograms();
  }

  @Test
  void afterACrashEachEventIsCountedOnce() throws IOException {
    QaSink crashed = sink(0, true);
    assertThat(crashed.lossy()).isFalse();
    crashed.write(EVENTS.get(0));
    crashed.write(EVENTS.get(1));

    QaSink restarted = sink(3600, true);
    assertThat(restarted.durable("test")).hasValue(0);
    restarted.write(EVENTS.get(1));
    restarted.write(EVENTS.get(2));
    assertThat(restarted.durable("test")).hasValue(0);
    restarted.finish();

    assertThat(restarted.durable("test")).hasValue(2);
    assertThat(json(saved(7))).isEqualTo(json(filled(EVENTS)));
  }

  @Test
  void aWriteThatFailsCountsNothing() throws IOException {
    QaSink sink = sink(0, true);
    sink.write(EVENTS.get(0));
    Path obstacle = Files.createDirectories(folder.resolve("run-7.json/full"));

    assertThatThrownBy(() -> sink.write(EVENTS.get(1))).hasMessageContaining("cannot write");
    assertThat(sink.durable("test")).isEmpty();
    Files.delete(obstacle);
    Files.delete(folder.resolve("run-7.json"));
    sink.write(EVENTS.get(1));
    sink.stop();

    assertThat(json(saved(7))).isEqualTo(json(filled(EVENTS.subList(0, 2))));
  }

  @Test
  void eachRunHasItsFileAndTheSnapshotIsACopyOfTheLatest() throws IOException {
    QaSink sink = sink(3600, true);
    sink.write(EVENTS.get(0));
    sink.write(Samples.collision(8, 1));
    Histograms snapshot = sink.snapshot();
    sink.write(new Outcome.Failed(Samples.collision(8, 2).admission(), "bad"));
    sink.finish();

    assertThat(saved(7).counter("events")).isEqualTo(1);
    assertThat(saved(8).counter("failed_events")).isEqualTo(1);
    assertThat(json(snapshot)).isEqualTo(json(filled(List.of(EVENTS.get(1)))));
    assertThat(new LivePanel(sink).panel().plots())
        .extracting(Plot::title)
        .contains("Pseudorapidity");
  }

  @Test
  void withoutResumeItStartsAfresh() throws IOException {
    QaSink first = sink(0, true);
    first.write(EVENTS.get(0));
    first.stop();

    QaSink second = sink(0, false);
    assertThat(second.durable("test")).isEmpty();
    second.write(EVENTS.get(0));
    second.stop();

    assertThat(saved(7).counter("events")).isEqualTo(1);
  }
}
