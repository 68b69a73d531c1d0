package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.itests.Invocation.sagitta;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandIT {
  @TempDir Path folder;

  @Test
  void theDemoNeedsNoDataAndSaysWhereItsTracksGo() throws IOException {
    Invocation run = sagitta(folder, "run --events 20").assertStatus(0);

    assertThat(run.out()).containsExactly("events read=20 written=20 failed=0");
    assertThat(run.err()).containsPattern("Tracks go to .*sagitta-output/simulated");
    Table tracks = Table.read(folder.resolve("sagitta-output/simulated.set-000001.csv"));
    assertThat(Set.copyOf(tracks.column("event"))).hasSize(20);
  }

  @Test
  void itFollowsItsFolderAndASignalEndsItWithNoEventLost() throws IOException {
    configure("tracking", "bz = 0.5");
    configure("tracker.cpu", "threads = 1");
    configure("reader.simulator-a", "multiplicity = 10");
    configure("sink.file-a", "path = tracks.csv");
    configure("chain", "reportSeconds = 1");

    try (Invocation run = sagitta(folder, "run --config .")) {
      run.awaitMessage("events/s");
      configure("tracker.cpu", "treads = 2");
      run.awaitMessage("treads: no such key; the nearest is threads");
      configure("tracker.cpu", "threads = 2");
      configure("tracking", "bz = -0.2");
      run.awaitMessage("bz -0.2 T");
      run.terminate().assertStatus(0);

      List<String> events = Table.read(folder.resolve("tracks.events.csv")).column("event");
      assertThat(events)
          .isEqualTo(IntStream.range(0, events.size()).mapToObj(Integer::toString).toList());
      assertThat(run.out())
          .containsExactly("events read=%s written=%<s failed=0".formatted(events.size()));
    }
    assertThat(folder.resolve("tracks.settings.cfg")).exists();
    sagitta(folder, "run --config . --events 1").assertStatus(0);
  }

  @Test
  void badSettingsStopItBeforeItStarts() throws IOException {
    configure("tracking", "bz = 5");
    configure("traker.cpu", "threads = 1");

    assertThat(sagitta(folder, "run --config .").assertStatus(1).err())
        .contains("sagitta.tracking: bz: 5.0 is outside")
        .contains("sagitta.traker.cpu: no component has this PID")
        .doesNotContain("Exception");
  }

  @Test
  void anOptionalBundleStartsWhenItsSettingsAppear() throws IOException {
    configure("tracking", "bz = 0.5");

    try (Invocation run = sagitta(folder, "run --config .")) {
      run.awaitMessage("No reader is configured yet");
      configure("builder-a", "sources = left, left");
      run.awaitMessage("sources: left is listed twice");
      run.terminate().assertStatus(0);
    }
  }

  @Test
  void theShellControlsTheRunFromStandardInput() throws IOException {
    Files.writeString(
        folder.resolve("commands"), "pause\nnonsense\nqueues -1\nhealth\nsagitta:stop\n");

    Invocation run = sagitta(folder, "run --shell < commands").assertStatus(0);

    assertThat(String.join("\n", run.out())).contains("PAUSED", "OK", "failed=0");
    assertThat(run.err()).contains("nonsense", "the number of entries is negative");
  }

  private void configure(String name, String text) throws IOException {
    Files.writeString(folder.resolve("sagitta." + name + ".cfg"), text);
  }
}
