package org.sagitta.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.farm.FarmStatus;
import org.sagitta.api.monitor.Table;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a farm's state. */
@Command(
    name = "status",
    description = "Shows the low-water mark, the counters, the workers, sections and histograms.",
    footer = {"  sagitta farm status --brokers kafka1:9092 --histograms farm.json"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmStatusCommand extends Subcommand {

  @Option(
      names = "--histograms",
      paramLabel = "FILE",
      description = "Also write the merged histograms, as a .json file that `sagitta qa` reads.")
  @Nullable Path histograms;

  @Mixin FarmOptions farm;

  FarmStatusCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    FarmStatus status = farm.connect(container, signalled, Map.of("lanes", 0)).status();
    for (Table table : status.panel().tables()) {
      TextTable text = new TextTable(table.columns().toArray(String[]::new));
      table.rows().forEach(row -> text.add(row.toArray()));
      text.print();
      System.out.println();
    }
    if (histograms != null) {
      AtomicFiles.write(histograms, out -> out.write(status.histograms().getBytes(UTF_8)));
    }
    return ExitCode.OK;
  }
}
