package org.sagitta.cli.internal;

import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that works in the framework, and returns its exit status. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class Subcommand implements Callable<Integer> {
  final Container container;

  /** Tells whether the user has asked for the end, as with Ctrl-C. */
  final BooleanSupplier signalled;

  @Spec CommandSpec command;

  Subcommand(Container container, BooleanSupplier signalled) {
    this.container = container;
    this.signalled = signalled;
  }

  /** Returns the refusal of what was typed, which ends with the status 2. */
  final ParameterException usage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
