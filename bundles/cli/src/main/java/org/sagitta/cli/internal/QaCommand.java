package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes a quality report from events, from the histograms of earlier reports, or from both. */
@Command(
    name = "qa",
    description = {
      "Reports on the quality of the tracks, as one HTML page and as JSON.",
      "An INPUT that ends in .json holds earlier histograms, which are added."
    },
    footer = {
      "  sagitta qa events/ --tracks tracks.csv --out qa.html",
      "  sagitta qa events/ --bz -0.5 --out qa.html         track them first",
      "  sagitta qa monday.json tuesday.json --out week.html"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class QaCommand extends Subcommand {

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "The report (.html). Its figures and histograms go beside it, as .json.")
  Path out;

  @Option(
      names = "--tracks",
      paramLabel = "FILE",
      description = "The events' track table (.csv). Without it, they are tracked.")
  @Nullable Path table;

  @Mixin TrackingOptions options;

  QaCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    List<Path> earlier = options.inputs.stream().filter(QaCommand::isJson).map(Path::of).toList();
    options.inputs = options.inputs.stream().filter(input -> !isJson(input)).toList();
    Path json = checkedJson(earlier);
    if (options.inputs.isEmpty()) {
      if (table != null) {
        throw usage("--tracks needs the events that were tracked as INPUT");
      }
      container.startWithoutTrackers(Map.of());
    } else if (table != null) {
      takeSettingsOf(table);
      TrackingOptions.startComponents(container, options.settings());
    } else {
      TrackingOptions.start(container, options.settings());
    }
    container.use("org.sagitta.qa");

    Assessment assessment = new Assessment();
    for (Path file : earlier) {
      assessment.addFile(file);
    }
    if (!options.inputs.isEmpty()) {
      assessment.addEvents(container, table, signalled);
    }
    return assessment.report(out, json);
  }

  private static boolean isJson(String input) {
    return input.toLowerCase(Locale.ROOT).endsWith(".json");
  }

  /** Returns the JSON to write, and refuses whatever would count events twice. */
  private Path checkedJson(List<Path> earlier) throws IOException {
    Path json = Path.of(out.toString().replaceFirst("(?i)\\.html?$", ".json"));
    if (json.equals(out)) {
      throw usage("--out: " + out + " does not end in .html");
    }
    Set<Path> seen = new HashSet<>();
    for (Path file : earlier.stream().filter(Files::exists).toList()) {
      if (!seen.add(file.toRealPath())) {
        throw usage(file + " is given twice");
      }
    }
    if (Files.exists(json) && seen.contains(json.toRealPath())) {
      throw usage("--out: " + json + " is an input, and would be replaced; choose another name");
    }
    return json;
  }

  private void takeSettingsOf(Path tracks) {
    if (!Files.isRegularFile(tracks)) {
      throw new CommandFailure(tracks + ": there is no such file");
    }
    Path beside = Path.of(tracks.toString().replaceFirst("(?i)\\.csv$", ".settings.cfg"));
    if (beside.equals(tracks)) {
      throw usage("--tracks: " + tracks + " is no .csv table; without --tracks, qa tracks anew");
    }
    if (options.settingsFile == null && Files.exists(beside)) {
      options.settingsFile = beside;
    }
  }
}
