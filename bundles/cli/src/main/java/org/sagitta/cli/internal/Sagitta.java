package org.sagitta.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.osgi.framework.FrameworkUtil;
import org.sagitta.support.FileFaults;
import org.sagitta.support.SettingsException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top command, and how failures become messages and an exit status. */
@Command(
    name = "sagitta",
    description = "Finds and fits the tracks in a time projection chamber's clusters.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Sagitta.Version.class,
    sortOptions = false,
    usageHelpWidth = 100,
    footerHeading = "%nExamples:%n",
    footer = {
      "  sagitta run --events 20                             track simulated events",
      "  sagitta track events/ --bz -0.5 --out tracks.csv    track the files in a folder",
      "  sagitta bench events/ --bz -0.5 --threads 1         time the tracker on them",
      "  sagitta track --help",
      "",
      "Exit status: 0 done, 1 bad input or a failed run, 2 wrong usage."
    })
final class Sagitta {
  private Sagitta() {}

  static CommandLine commandLine(
      Container container, BooleanSupplier signalled, List<String> arguments) {
    List<Object> all =
        List.of(
            new TrackCommand(container, signalled),
            new BenchCommand(container, signalled),
            new RunCommand(container, signalled),
            new DisplayCommand(container, signalled),
            new SimulateCommand(container, signalled),
            new QaCommand(container, signalled),
            new ConvertCommand(container, signalled),
            new ReplayCommand(container, signalled),
            new ReceiveCommand(container, signalled),
            new KeygenCommand(container),
            new FarmCommand(container, signalled),
            new GpuCheckCommand(container, signalled));
    // Reading a command's options takes time, so the others are left out once one is named.
    List<Object> named = all.stream().filter(command -> isNamed(command, arguments)).toList();
    CommandLine top = new CommandLine(new Sagitta());
    for (Object command : named.isEmpty() ? all : named) {
      CommandLine line = new CommandLine(command);
      if (command instanceof FarmCommand farm && arguments.contains("farm")) {
        farm.addCommandsTo(line);
      }
      top.addSubcommand(line);
    }
    return top.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(Sagitta::wrongUsage)
        .setExecutionExceptionHandler(Sagitta::failed);
  }

  private static boolean isNamed(Object command, List<String> arguments) {
    return arguments.indexOf(command.getClass().getAnnotation(Command.class).name()) == 0;
  }

  private static int wrongUsage(ParameterException problem, String[] arguments) {
    CommandLine command = problem.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("sagitta: " + problem.getMessage());
    UnmatchedArgumentException.printSuggestions(problem, err);
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int failed(Exception failure, CommandLine command, ParseResult parsed)
      throws Exception {
    if (failure instanceof CommandFailure
        || failure instanceof SettingsException
        || failure instanceof IOException) {
      String message =
          failure instanceof IOException io ? FileFaults.describe(io) : failure.getMessage();
      command.getErr().println("sagitta: " + message);
      return ExitCode.SOFTWARE;
    }
    throw failure;
  }

  /** The version of this bundle. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"sagitta " + FrameworkUtil.getBundle(Sagitta.class).getVersion()};
    }
  }
}
