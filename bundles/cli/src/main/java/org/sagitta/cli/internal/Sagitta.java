package org.sagitta.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.osgi.framework.FrameworkUtil;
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
    return new CommandLine(new Sagitta())
        .addSubcommand(new TrackCommand(container, signalled))
        .addSubcommand(new BenchCommand(container, signalled))
        .addSubcommand(new RunCommand(container, signalled))
        .addSubcommand(new DisplayCommand(container, signalled))
        .addSubcommand(new SimulateCommand(container, signalled))
        .addSubcommand(new QaCommand(container, signalled))
        .addSubcommand(new ConvertCommand(container, signalled))
        .addSubcommand(new ReplayCommand(container, signalled))
        .addSubcommand(new ReceiveCommand(container, signalled))
        .addSubcommand(new KeygenCommand(container))
        .addSubcommand(FarmCommand.commandLine(container, signalled, arguments.contains("farm")))
        .addSubcommand(new GpuCheckCommand(container, signalled))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(Sagitta::wrongUsage)
        .setExecutionExceptionHandler(Sagitta::failed);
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
      command.getErr().println("sagitta: " + failure.getMessage());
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
