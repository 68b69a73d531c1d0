package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Sends event files to a farm. */
@Command(
    name = "feed",
    description = "Sends event files to the farm, from behind the last that it has of them.",
    footer = {"  sagitta farm feed events/ --bz -0.5 --brokers kafka1:9092"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmFeedCommand extends Subcommand {

  @Mixin TrackingOptions options;
  @Mixin Feeding feeding;

  FarmFeedCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (options.threads != 0 || options.device != TrackingOptions.Device.AUTO) {
      throw usage("--threads and --device are for the workers; a feeder tracks nothing");
    }
    return feeding.feed(container, options.settings(), signalled);
  }
}
