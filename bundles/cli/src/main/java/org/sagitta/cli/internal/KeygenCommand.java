package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.osgi.framework.BundleException;
import org.sagitta.zeromq.Keys;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** Makes a pair of CURVE keys. */
@Command(
    name = "keygen",
    description = "Makes CURVE keys for ZeroMQ: NAME.key to hand out, and NAME.key_secret to keep.",
    footer = "  sagitta keygen keys/server")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class KeygenCommand implements Callable<Integer> {
  private final Container container;

  @Parameters(paramLabel = "NAME", description = "The files' path, without an extension.")
  Path name;

  KeygenCommand(Container container) {
    this.container = container;
  }

  @Override
  public Integer call() throws IOException, BundleException {
    container.use(CurveOptions.BUNDLE);
    Keys.generate(name);
    return ExitCode.OK;
  }
}
