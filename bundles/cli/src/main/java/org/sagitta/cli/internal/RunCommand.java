package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.SettingsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the live chain that a folder of settings describes, and follows changes to that folder. */
@Command(
    name = "run",
    description = "Runs the live chain until its readers end, or until Ctrl-C.",
    footer = {
      "  sagitta run                      the demo, fed by the simulator",
      "  sagitta run --events 20",
      "  sagitta run --config my-chain/   edit a .cfg file there, and the chain follows"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand extends Subcommand {
  private static final Logger LOG = LoggerFactory.getLogger(RunCommand.class);
  private static final Duration TICK = Duration.ofMillis(250);

  private List<String> reported = List.of();

  @Option(
      names = "--config",
      paramLabel = "DIR",
      defaultValue = "${sys:sagitta.config:-config}",
      description = "The folder of .cfg files; the default is ${DEFAULT-VALUE}.")
  Path config;

  @Option(names = "--events", paramLabel = "N", description = "End after this many events.")
  long events = Chain.UNLIMITED;

  @Option(
      names = "--shell",
      description = "Take commands such as status and pause from standard input.")
  boolean shell;

  RunCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (events < 0) {
      throw usage("--events: " + events + " is negative");
    }
    ConfigFolder folder = new ConfigFolder(config);
    System.setProperty(CheckedSettings.LAST_GOOD_FOLDER, config.resolve(".last-good").toString());
    start(folder.read());
    Chain chain = container.service(Chain.class);
    ChainRun run = new ChainRun(chain, events);
    try {
      if (shell) {
        Console.open(container);
      }
      while (!run.endsWithin(TICK) && !signalled.getAsBoolean()) {
        follow(folder);
      }
      return run.stop();
    } finally {
      System.out.println(chain.counters().summary());
    }
  }

  private void start(Map<String, Map<String, ?>> settings) throws IOException, BundleException {
    container.start(settings);
    List<String> problems = problems();
    if (!problems.isEmpty()) {
      throw new CommandFailure(config + ": " + String.join("\n", problems));
    }
    if (container.find(Reconstruction.class).isEmpty()) {
      throw new CommandFailure(config + ": there is no sagitta.tracking.cfg to give the field, bz");
    }
    LOG.info("Running the chain of {}; Ctrl-C ends it", config);
    if (container.find(EventReader.class).isEmpty()) {
      LOG.warn("No reader is configured yet");
    }
  }

  /** Applies any change, and logs each problem when it first shows. The run goes on. */
  private void follow(ConfigFolder folder) throws IOException, BundleException {
    List<String> problems = problems();
    try {
      if (folder.hasChanged()) {
        Map<String, Map<String, ?>> settings = folder.read();
        LOG.info("Applying the changes in {}", config);
        container.installWhatSinksNeed(settings);
        container.configure(settings);
        container.startWhatSettingsNeed();
      }
    } catch (IOException | BundleException | SettingsException e) {
      problems.add(e.getMessage() + "; the settings stay as they were");
    }
    problems.stream().filter(problem -> !reported.contains(problem)).forEach(LOG::error);
    reported = problems;
  }

  private List<String> problems() throws IOException, BundleException {
    List<String> problems = new ArrayList<>(container.components().failures());
    for (String pid : container.unreadPids()) {
      String known = String.join(", ", container.knownPids());
      problems.add(pid + ": no component has this PID; there are " + known);
    }
    return problems;
  }
}
