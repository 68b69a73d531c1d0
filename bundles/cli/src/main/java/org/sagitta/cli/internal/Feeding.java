package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.Source;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What the commands that feed a farm have in common. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Feeding {
  @Option(names = "--run", paramLabel = "N", description = "The run of events that have none.")
  long run;

  @Option(names = "--wait", description = "End only when the low-water mark has passed all events.")
  boolean waits;

  @Mixin FarmOptions farm;

  /** Feeds from the one reader of the options' settings and these, and returns the exit status. */
  int feed(Container container, Map<String, Map<String, ?>> own, BooleanSupplier signalled)
      throws IOException, BundleException, InterruptedException {
    if (run < 0) {
      throw new ParameterException(farm.command.commandLine(), "--run: " + run + " is negative");
    }
    Map<String, Map<String, ?>> settings = farm.settings();
    settings.putAll(own);
    settings.put(TrackingOptions.GPU_TRACKER, TrackingOptions.NO_GPU);
    Container.keepReadingOrder("farm");
    FarmOptions.start(container, settings);
    Farm target = FarmOptions.await(container, Farm.class, signalled, false);
    List<EventReader> readers = container.all(EventReader.class);
    if (readers.size() != 1) {
      throw new CommandFailure(
          "a farm is fed from one reader, and the settings give " + readers.size());
    }
    Reconstruction tracking =
        container
            .find(Reconstruction.class)
            .orElseThrow(
                () -> new CommandFailure("there is no sagitta.tracking.cfg to give the field, bz"));
    long fed =
        target.feed(new Source(readers.get(0), run, tracking::settingsFor, waits), signalled);
    System.out.println("events fed=" + fed);
    return ExitCode.OK;
  }
}
