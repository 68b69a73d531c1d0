package org.sagitta.cli.internal;

import java.io.IOException;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.farm.Farm;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Changes the tracking settings of a whole farm. */
@Command(
    name = "change",
    description = "Changes tracking settings for all workers, from an event on.",
    footer = {
      "  sagitta farm change bz=-0.5 --from-event 12000 --brokers kafka1:9092",
      "  sagitta farm change calibration=today.cfg --brokers kafka1:9092"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FarmChangeCommand extends Subcommand {

  @Parameters(
      arity = "1..*",
      paramLabel = "KEY=VALUE",
      description = "Keys of sagitta.tracking; the others stay.")
  Map<String, String> values;

  @Option(names = "--from-run", paramLabel = "N", description = "The default is the run being fed.")
  @Nullable Long run;

  @Option(
      names = "--from-event",
      paramLabel = "N",
      description = "The default is the run's first event that is not fed yet.")
  @Nullable Long event;

  @Mixin Replies replies;
  @Mixin FarmOptions farm;

  FarmChangeCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    Farm target = farm.connect(container, signalled, Map.of());
    return replies.await(target, () -> target.change(values, given(run), given(event)), signalled);
  }

  private static OptionalLong given(@Nullable Long number) {
    return number == null ? OptionalLong.empty() : OptionalLong.of(number);
  }
}
