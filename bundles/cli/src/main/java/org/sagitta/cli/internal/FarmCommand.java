package org.sagitta.cli.internal;

import java.util.function.BooleanSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands of a farm. */
@Command(
    name = "farm",
    description = "Tracks on many workers, through Apache Kafka.",
    footer = {
      "  sagitta farm local events/ --workers 4 --bz -0.5 --out tracks.csv",
      "  sagitta farm worker --brokers kafka1:9092",
      "  sagitta farm feed events/ --bz -0.5 --brokers kafka1:9092",
      "  sagitta farm collect --out tracks.csv --brokers kafka1:9092"
    })
final class FarmCommand {
  private final Container container;
  private final BooleanSupplier signalled;

  FarmCommand(Container container, BooleanSupplier signalled) {
    this.container = container;
    this.signalled = signalled;
  }

  void addCommandsTo(CommandLine farm) {
    farm.addSubcommand(new FarmLocalCommand(container, signalled))
        .addSubcommand(new FarmFeedCommand(container, signalled))
        .addSubcommand(new FarmRelayCommand(container, signalled))
        .addSubcommand(new FarmWorkerCommand(container, signalled))
        .addSubcommand(new FarmCollectCommand(container, signalled))
        .addSubcommand(new FarmStatusCommand(container, signalled))
        .addSubcommand(new FarmSectionCommand(container, signalled))
        .addSubcommand(new FarmSendCommand(container, signalled))
        .addSubcommand(new FarmChangeCommand(container, signalled));
  }
}
