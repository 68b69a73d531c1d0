package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.Section;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Creates, changes or retires a section. */
@Command(
    name = "section",
    description = "Says which workers are in a section, or retires it.",
    footer = {
      "  sagitta farm section canary --worker node7,node8 --brokers kafka1:9092",
      "  sagitta farm section gpus --label gpu --brokers kafka1:9092",
      "  sagitta farm section canary --retire --brokers kafka1:9092"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmSectionCommand extends Subcommand {

  @Parameters(paramLabel = "SECTION", description = "Its name.")
  String name;

  @Option(names = "--worker", paramLabel = "NAME", split = ",", description = "Members, by name.")
  List<String> workers = new ArrayList<>();

  @Option(
      names = "--label",
      paramLabel = "LABEL",
      split = ",",
      description = "Members, by any label.")
  List<String> labels = new ArrayList<>();

  @Option(names = "--retire", description = "Remove it. Its members keep their settings.")
  boolean retire;

  @Mixin FarmOptions farm;

  FarmSectionCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (retire != (workers.isEmpty() && labels.isEmpty())) {
      throw usage("give --worker or --label, or else --retire");
    }
    try {
      Section section = new Section(name, workers, labels);
      Farm target = farm.connect(container, signalled, Map.of());
      if (retire) {
        target.retire(name);
      } else {
        target.define(section);
      }
      return ExitCode.OK;
    } catch (IllegalArgumentException refusal) {
      throw new CommandFailure(String.valueOf(refusal.getMessage()));
    }
  }
}
