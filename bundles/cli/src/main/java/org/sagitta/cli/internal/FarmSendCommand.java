package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.farm.Farm;
import org.sagitta.support.TrackingSettingsText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Sends settings to a section. */
@Command(
    name = "send",
    description = "Sets keys on every member of a section, now and as they join.",
    footer = {"  sagitta farm send canary sagitta.tracker.cpu threads=4 --brokers kafka1:9092"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmSendCommand extends Subcommand {

  @Parameters(index = "0", paramLabel = "SECTION", description = "A section, or all.")
  String section;

  @Parameters(index = "1", paramLabel = "PID", description = "One of Sagitta's PIDs.")
  String pid;

  @Parameters(
      index = "2..*",
      arity = "1..*",
      paramLabel = "KEY=VALUE",
      description = "Its other keys stay.")
  Map<String, String> values;

  @Mixin Replies replies;
  @Mixin FarmOptions farm;

  FarmSendCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (pid.equals(TrackingSettingsText.PID)) {
      throw usage(pid + " changes results, so it goes to all workers: use `farm change`");
    }
    Farm target = farm.connect(container, signalled, Map.of());
    return replies.await(target, () -> target.send(section, pid, values), signalled);
  }
}
