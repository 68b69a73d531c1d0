package org.sagitta.itests;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sagitta.itests.Invocation.sagitta;

import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The KAR and the ready Karaf, used as docs/deployment.md says. */
@EnabledOnOs(OS.LINUX)
class DeploymentIT {
  @Test
  void theKarInstallsOfflineIntoAStockKarafAndTracksOnceConfigured() throws Exception {
    try (KarafProcess karaf = new KarafProcess(Shipped.STOCK_KARAF)) {
      karaf.set("org.apache.karaf.shell.cfg", "sshHost", "127.0.0.1");
      karaf.set("org.apache.karaf.management.cfg", "rmiRegistryPort", Listeners.freePort());
      karaf.set("org.apache.karaf.management.cfg", "rmiServerPort", Listeners.freePort());
      karaf.set(
          "org.ops4j.pax.url.mvn.cfg",
          "org.ops4j.pax.url.mvn.repositories",
          "file:nowhere@id=none");
      karaf.start();
      karaf.awaitLog("| Done.");

      karaf.put("deploy/sagitta.kar", Files.readAllBytes(Shipped.KAR));
      karaf.awaitLog("Feature sagitta-demo/"); // It is passed over, once the others are in.
      assertThat(karaf.file("etc").toFile().list()).noneMatch(name -> name.startsWith("sagitta"));

      EventFiles.tables(karaf.file("events"), 3);
      karaf.configure("tracking", "bz = " + Pions.BZ);
      karaf.configure("tracker.cpu", "cpus = big");
      assertThat(karaf.log()).doesNotContain("The monitor is at");
      karaf.configure("monitor", "port = 0");
      karaf.awaitLog("The monitor is at");
      karaf.configure("sink.file-a", "path = tracks.csv");
      karaf.configure("reader.file-a", "paths = events");
      karaf.awaitLog("events read=3 written=3 failed=0");

      Table.read(karaf.file("tracks.csv")).assertPionsIn("0", "1", "2");
      URI monitor = Pages.newestIn(karaf.log());
      karaf.awaitThat(() -> Pages.read(monitor, "metrics").contains("events_written_total 3.0"));
      assertThat(Pages.read(monitor, "events/0")).contains("event.0.csv");
      assertThat(karaf.log())
          .contains("CPU workers go to big")
          .doesNotContain("not pinned", "Refreshing bundles", "| ERROR |");
      karaf.assertListensOnLoopbackOnly();
    }
  }

  @Test
  void theReadyKarafIsClosedAndIdleUntilTheDemoIsInstalled() throws Exception {
    try (KarafProcess karaf = new KarafProcess(Shipped.READY_KARAF)) {
      assertThat(settings(karaf.file("etc/users.properties"))).isEmpty();
      assertThat(settings(karaf.file("etc/keys.properties")))
          .allMatch(line -> line.startsWith("_g_"));
      for (File file : karaf.file("etc").toFile().listFiles(File::isFile)) {
        assertThat(settings(file.toPath())).noneMatch(line -> line.matches(".*https?://.*@id=.*"));
      }
      String password = UUID.randomUUID().toString();
      Files.write(
          karaf.file("etc/users.properties"),
          List.of(
              "",
              "shifter = " + password + ",admin,viewer,ssh",
              "guest = " + password + ",viewer,ssh"),
          APPEND);
      karaf.start();
      karaf.awaitLog("| Done.");

      String idle =
          karaf.client(
              "shifter",
              password,
              "sagitta:status; sagitta:health; feature:install sagitta-gpu sagitta-parquet"
                  + " sagitta-demo");
      assertThat(idle).contains("IDLE", "nothing is tracked until");
      assertThat(karaf.log()).contains("org.sagitta.zeromq/", "org.sagitta.qa/");
      karaf.awaitLog("events/s");

      assertThat(karaf.client("guest", password, "sagitta:status; sagitta:pause"))
          .contains("RUNNING", "simulated")
          .doesNotContain("PAUSED");
      assertThat(
              karaf.client("shifter", password, "sagitta:pause; sagitta:devices; sagitta:topology"))
          .contains("PAUSED", "GPU batches=", "CPU quota");
      karaf.client("shifter", password, "sagitta:stop");
      karaf.awaitLog("The run has ended");
      karaf.client("shifter", password, "feature:uninstall -c sagitta-demo");
      karaf.awaitThat(() -> !Files.exists(karaf.file("etc/sagitta.tracking.cfg")));

      assertFragmentsComeOutOverZeroMqAndAsParquet(karaf);
      assertThat(karaf.log()).doesNotContain("--add-modules", "Refreshing bundles");
      karaf.assertListensOnLoopbackOnly();
    }
  }

  private static void assertFragmentsComeOutOverZeroMqAndAsParquet(KarafProcess karaf)
      throws Exception {
    Path home = karaf.file("");
    EventFiles.tables(karaf.file("events"), 3);
    sagitta(home, "keygen keys/own").assertStatus(0);
    String in = "tcp://127.0.0.1:" + Listeners.freePort();
    String out = "tcp://127.0.0.1:" + Listeners.freePort();
    karaf.configure("tracking", "bz = " + Pions.BZ);
    karaf.configure("chain", "minSinks = 2");
    karaf.configure("sink.file-a", "path = here/t.parquet");
    karaf.configure("sink.zeromq-a", "bind = " + out);
    karaf.configure(
        "source.zeromq-a", "bind = " + in + "\nsecretKey = keys/own.key_secret\npeerKeys = keys");
    karaf.awaitLog("Fragments for the event builder builder go to");
    karaf.configure("builder-a", "sources = sector0..35\ntimeoutSeconds = 600");

    try (Invocation receiver =
        sagitta(home, "receive --out there/t.csv --seconds 600 --runs 1 --from " + out)) {
      sagitta(
              home,
              "replay events --by-sector --server-key keys/own.key --key keys/own.key_secret --to "
                  + in)
          .assertStatus(0);
      receiver.assertStatus(0);
    }

    Table.ofSets(karaf.file("there"), "t", ".csv").assertPionsIn("0", "1", "2");
    sagitta(home, "track events --bz " + Pions.BZ + " --out whole/t.parquet").assertStatus(0);
    assertThat(karaf.file("here/t.parquet")).hasSameBinaryContentAs(karaf.file("whole/t.parquet"));
  }

  private static List<String> settings(Path file) throws Exception {
    return Files.readAllLines(file).stream()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .toList();
  }
}
