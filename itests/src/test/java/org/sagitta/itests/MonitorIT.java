package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.sagitta.itests.Invocation.sagitta;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The monitor of a chain that the command run drives. */
class MonitorIT {
  private static final String MARKUP = "<b id=injected>";

  @TempDir Path folder;

  @BeforeEach
  void configureAChain() throws IOException {
    configure("tracking", "bz = 0.5");
    configure("tracker.cpu", "vector = false");
    configure("reader.simulator-a", "multiplicity = 10");
    configure("sink.file-a", "path = " + MARKUP + ".csv");
  }

  @Test
  @NeedsBrowser
  void itsPagesFollowTheRun() throws IOException {
    configure("monitor", "port = 0\nsampleSeconds = 1");
    configure("qa", "folder = qa");

    try (Invocation run = sagitta(folder, "run --config .");
        Browser browser = new Browser()) {
      browser.open(Pages.of(run));
      browser.awaitText("#state", "running");
      browser.awaitText("#figures", "CPU");
      browser.awaitText("#panels", "Clusters per track");
      browser.awaitText("#panels", MARKUP + ".csv");
      await()
          .atMost(Duration.ofMinutes(1))
          .until(
              () -> browser.find("#panels").getText().matches("(?s).*following [\\d.]+ \\d+ %.*"));
      assertThat(browser.findAll("#panels figure"))
          .hasSameSizeAs(browser.findAll("#panels canvas"))
          .hasSizeGreaterThan(3);
      configure("tracker.cpu", "threads = " + MARKUP);
      browser.awaitText("#notices .alarm", MARKUP);
      assertThat(browser.findAll("#injected")).isEmpty();
      browser.screenshot("monitor");

      browser.find("nav a[href='event.html']").click();
      browser.awaitText("#source", "simulated");
      String first = browser.find("#title").getText();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> !browser.find("#title").getText().equals(first));
      browser.find("#previous").click();
      assertThat(browser.find("#follow").isSelected()).isFalse();
      assertThat(browser.errors()).isEmpty();

      assertThat(run.terminate().assertStatus(0).out())
          .singleElement()
          .asString()
          .endsWith("failed=0");
      browser.awaitText("#message", "Sagitta does not answer");
    }
  }

  @Test
  void itComesAndGoesWithItsSettingsAndOutlastsBadOnes() throws IOException {
    try (Invocation run = sagitta(folder, "run --config .");
        ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      run.awaitMessage("Running the chain");
      configure("monitor", "port = 0");
      URI first = Pages.of(run);
      awaitPage(() -> Pages.read(first, "metrics"), "(?m)^sagitta_events_written_total [1-9]");
      if (OS.LINUX.isCurrentOs()) {
        Listeners.assertOnLoopback(run.process().pid());
      }

      configure("monitor", "port = " + taken.getLocalPort());
      awaitPage(() -> Pages.read(Pages.of(run), "status"), "cannot listen on 127.0.0.1");

      Files.delete(folder.resolve("sagitta.monitor.cfg"));
      URI last = Pages.of(run);
      await()
          .untilAsserted(
              () ->
                  assertThatThrownBy(() -> Pages.read(last, "status"))
                      .isInstanceOf(ConnectException.class));
      assertThat(run.terminate().assertStatus(0).out())
          .singleElement()
          .asString()
          .endsWith("failed=0");
    }
  }

  private static void awaitPage(Callable<String> page, String pattern) {
    await()
        .atMost(Duration.ofMinutes(1))
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(page.call()).containsPattern(pattern));
  }

  private void configure(String name, String text) throws IOException {
    Files.writeString(folder.resolve("sagitta." + name + ".cfg"), text);
  }
}
