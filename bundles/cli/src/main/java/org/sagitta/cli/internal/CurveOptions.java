package org.sagitta.cli.internal;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The keys of a command that connects over ZeroMQ. */
final class CurveOptions {
  static final String BUNDLE = "org.sagitta.zeromq";

  @Option(
      names = "--server-key",
      paramLabel = "FILE",
      description = "For CURVE: the public key of the Sagitta at the other end.")
  @Nullable Path serverKey;

  @Option(names = "--key", paramLabel = "FILE", description = "For CURVE: your own secret key.")
  @Nullable Path ownKey;
}
