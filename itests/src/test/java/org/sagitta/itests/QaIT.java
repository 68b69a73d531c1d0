package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sagitta.itests.Invocation.sagitta;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;

/** The commands simulate and qa, as a physicist uses them. */
class QaIT {
  private static final Path TOOLS = Distribution.CHECKOUT.resolveSibling("shared/tools");
  private static final String MARKUP = "</script><img src=x>";

  @TempDir static Path folder;
  private static Map<String, Double> figures;

  @BeforeAll
  static void simulateTrackAndReport() throws IOException {
    sagitta(folder, "simulate --multiplicity 2500 --events 2 --bz -0.5 --out sim").assertStatus(0);
    sagitta(folder, "track sim --out sim.csv").assertStatus(0);
    figures = figures(sagitta(folder, "qa sim --tracks sim.csv --out sim.html"));
  }

  @Test
  void thePullsOfAllFiveParametersHaveAWidthNearOne() {
    for (String parameter : List.of("y", "z", "sinPhi", "tgl", "qPt")) {
      assertThat(figures.get("pull_" + parameter + "_tracks")).isGreaterThan(2000);
      assertThat(figures.get("pull_" + parameter + "_width")).as(parameter).isBetween(0.85, 1.15);
    }
  }

  @Test
  void dEdxSeparatesPionsKaonsAndProtonsUpTo700MeV() {
    assertThat(figures.get("dedx_kaon_separation")).isGreaterThan(3);
    assertThat(figures.get("dedx_proton_separation")).isGreaterThan(3);
  }

  @Test
  void whatItTracksItselfGivesTheSameBytesAsTheTable() throws IOException {
    sagitta(folder, "qa sim --out own.html").assertStatus(0);

    assertThat(folder.resolve("own.json")).hasSameBinaryContentAs(folder.resolve("sim.json"));
  }

  @Test
  void itAgreesWithTheIndependentScorerAlsoOnThatOnesEvents() throws IOException {
    assumeTrue(Files.isDirectory(TOOLS), "there is no scorer in ../shared/tools");
    tool("ReferenceEvents", "reference", "peripheral", "scale=0.5").assertStatus(0);
    sagitta(folder, "track reference --bz 0.5 --field uniform --out ref.csv").assertStatus(0);

    assertAgrees(
        figures(sagitta(folder, "qa reference --tracks ref.csv --out ref.html")),
        figures(tool("Score", "reference", "ref.csv")));
    assertAgrees(figures, figures(tool("Score", "sim", "sim.csv")));
  }

  private static void assertAgrees(Map<String, Double> ours, Map<String, Double> score) {
    assertThat(score).hasSizeGreaterThan(15);
    score.forEach(
        (name, value) ->
            assertThat(ours.get(name.equals("tracks") ? "scored_tracks" : name))
                .as(name)
                .isCloseTo(value, within(0.1)));
  }

  @Test
  void anotherDetectorIsSimulatedAndScoredAndItsEventsAreNotMixedUp() throws IOException {
    Files.copy(Distribution.HOME.resolve("config/detectors/star-sized.cfg"), folder.resolve("tpc"));
    sagitta(folder, "simulate --detector tpc --multiplicity 500 --out star").assertStatus(0);

    assertThat(figures(sagitta(folder, "qa star --settings star/simulation.cfg --out star.html")))
        .hasEntrySatisfying("primary_findable", count -> assertThat(count).isGreaterThan(200))
        .hasEntrySatisfying("primary_efficiency_pct", pct -> assertThat(pct).isGreaterThan(98));
    assertThat(sagitta(folder, "simulate --out sim").assertStatus(2).err())
        .contains("event.1.clusters is another set's event");
  }

  @Test
  void theLiveSinkCountsEveryEventOfARunAndItsFileMerges() throws IOException {
    Path config = Files.createDirectory(folder.resolve("live"));
    Files.writeString(config.resolve("sagitta.tracking.cfg"), "bz = 0.5");
    Files.writeString(config.resolve("sagitta.reader.simulator-a.cfg"), "rate = 0\nrun = 12");
    Files.copy(
        Distribution.HOME.resolve("config/sagitta.qa.cfg.off"), config.resolve("sagitta.qa.cfg"));

    sagitta(folder, "run --config live --events 5").assertStatus(0);

    Map<String, Double> sum =
        figures(sagitta(folder, "qa sagitta-output/qa/run-12.json sim.json --out sum.html"));
    assertThat(sum).containsEntry("events", 7.0).containsEntry("fake_pct", figures.get("fake_pct"));
    assertThat(sum.get("residual_y_clusters")).isGreaterThan(figures.get("residual_y_clusters"));
  }

  @Test
  @NeedsBrowser
  void theReportDrawsEveryChartWithNoNetworkAndKeepsTextText() throws IOException {
    String json = Files.readString(folder.resolve("sim.json"));
    Files.writeString(folder.resolve("named.json"), json.replace("alice-run2", MARKUP));
    sagitta(folder, "qa named.json --out alone/report.html").assertStatus(0);

    try (Browser browser = new Browser()) {
      browser.open(folder.resolve("alone/report.html").toUri());

      browser.awaitText("#settings", MARKUP);
      assertThat(browser.findAll("h2"))
          .extracting(WebElement::getText)
          .containsExactly(
              "Tracks", "Efficiency", "Resolution", "Pulls", "Residuals", "Energy loss", "Vertex");
      int charts = browser.findAll("figure").size();
      await().until(() -> browser.findAll("figure canvas").size() >= charts);
      assertThat(charts).isGreaterThan(35);
      assertThat(browser.errors()).isEmpty();
      browser.screenshot("qa-report");
    }
  }

  private static Invocation tool(String name, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add(TOOLS.resolve(name + ".java").toString());
    command.addAll(List.of(arguments));
    return Invocation.start(folder, command);
  }

  /** Returns the lines "name value" of a command that succeeds, less those with no value. */
  private static Map<String, Double> figures(Invocation command) throws IOException {
    return command.assertStatus(0).out().stream()
        .map(line -> line.split(" ", -1))
        .filter(words -> !words[1].equals("NaN"))
        .collect(Collectors.toMap(words -> words[0], words -> Double.valueOf(words[1])));
  }
}
