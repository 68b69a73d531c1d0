package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Sends a live reader's events to a farm. */
@Command(
    name = "relay",
    description =
        "Feeds the farm from the reader and the tracking settings of --config, until Ctrl-C.",
    footer = {"  sagitta farm relay --config my-readout/ --brokers kafka1:9092"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmRelayCommand extends Subcommand {

  @Mixin Feeding feeding;

  FarmRelayCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (feeding.farm.config == null) {
      throw usage("--config is required");
    }
    return feeding.feed(container, Map.of(), signalled);
  }
}
