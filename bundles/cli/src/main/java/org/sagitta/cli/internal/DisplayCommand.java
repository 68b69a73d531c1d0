package org.sagitta.cli.internal;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.osgi.framework.BundleException;
import org.sagitta.api.monitor.WebPage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the event display for some files, until it is told to end. */
@Command(
    name = "display",
    description = "Shows events and their tracks in the browser, until Ctrl-C.",
    footer = {
      "  sagitta display events/ --bz -0.5",
      "  sagitta display event.7.dump --bz 0.5 --port 8780 --no-open    for an SSH tunnel"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DisplayCommand extends Subcommand {
  private static final Logger LOG = LoggerFactory.getLogger(DisplayCommand.class);
  private static final int MAX_PORT = 65_535;
  private static final long TICK_MILLIS = 100;

  @Mixin TrackingOptions options;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, on loopback; the default, 0, takes any free one.")
  int port;

  @Option(names = "--no-open", description = "Only print the page's address.")
  boolean noOpen;

  DisplayCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    if (port < 0 || port > MAX_PORT) {
      throw usage("--port: " + port + " is not from 0 to " + MAX_PORT);
    }
    Map<String, Map<String, ?>> settings = options.settings();
    settings.put("sagitta.display", Map.of("port", port));
    TrackingOptions.start(container, settings);

    URI page = container.service(WebPage.class).address();
    System.out.println(page);
    LOG.info("The display is at {}; Ctrl-C ends it", page);
    if (!noOpen) {
      open(page);
    }
    while (!signalled.getAsBoolean()) {
      Thread.sleep(TICK_MILLIS);
    }
    return ExitCode.OK;
  }

  private static void open(URI page) {
    try {
      Desktop.getDesktop().browse(page);
    } catch (IOException | UnsupportedOperationException | AWTError noDesktop) {
      LOG.info("No browser could be started here; open that address in yours");
    }
  }
}
