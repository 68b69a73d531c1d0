package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.sagitta.api.Clusters;
import org.sagitta.api.Event;
import org.sagitta.api.Frame;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.Detector;
import org.sagitta.support.Detectors;
import org.sagitta.support.SettingsException;
import org.sagitta.support.input.EventSettings;
import org.sagitta.support.input.SectorFrames;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Copies events, with their truth and their field, from one cluster format to another. */
@Command(
    name = "convert",
    description = "Writes events in another cluster format, with their truth.",
    footer = {
      "  sagitta convert events/ --out dumps/ --format dump",
      "  sagitta convert dumps/ --out all.parquet --frame global",
      "  sagitta convert hits.csv --unit mm --out event.0.csv.gz"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConvertCommand extends Subcommand {
  private static final Logger LOG = LoggerFactory.getLogger(ConvertCommand.class);

  @Option(
      names = "--out",
      paramLabel = "FILE|FOLDER",
      required = true,
      description = "A file whose name gives its format; with --format, a folder of event.N.*.")
  Path out;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "dump, cav1, hlt, cainpack, clusters, csv[.gz], tsv[.gz] or parquet.")
  @Nullable String format;

  @Option(
      names = "--frame",
      paramLabel = "global|local",
      description = "The frame of a table's x and y; the default is the input's, which is exact.")
  @Nullable Frame frame;

  @Mixin CopyOptions files;

  ConvertCommand(Container container, BooleanSupplier signalled) {
    super(container, signalled);
  }

  @Override
  public Integer call() throws IOException, BundleException, InterruptedException {
    Detector detector = Detectors.load(files.detector);
    refuseToReplaceInputs();
    EventReader reader = files.start(container);
    if (ReaderOptions.isParquet(format == null ? out.toString() : format)) {
      container.use(ReaderOptions.PARQUET_BUNDLE);
    }
    long written = 0;
    long failed = 0;
    try (EventWriter.Output output = open(detector);
        EventReader.Cursor events = reader.open(0)) {
      for (Optional<Readout> next = events.next(); next.isPresent(); next = events.next()) {
        if (signalled.getAsBoolean()) {
          throw new CommandFailure("aborted");
        }
        Optional<String> failure = copy(next.get(), detector, output);
        if (failure.isPresent()) {
          LOG.error("{}: {}", next.get().source(), failure.get());
          failed++;
        } else {
          written++;
        }
      }
      if (written > 0) {
        output.finish();
      }
    }
    System.err.printf("events read=%s written=%s failed=%s%n", written + failed, written, failed);
    return failed == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  /** A folder with an event in two formats could no longer be read either. */
  private void refuseToReplaceInputs() throws IOException {
    for (String name : files.inputs) {
      Path input = Path.of(name).toAbsolutePath();
      Path target = out.toAbsolutePath();
      boolean intoInputs =
          isSame(target, input)
              || (format == null ? isEventOf(input, target) : isEventOf(target, input));
      if (intoInputs) {
        throw usage("--out: " + out + " would replace or double the input " + name);
      }
    }
  }

  private static boolean isEventOf(Path folder, Path file) throws IOException {
    return isSame(folder, file.resolveSibling("")) && ReaderOptions.eventName(file).matches();
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
  }

  private EventWriter.Output open(Detector detector) throws IOException {
    EventWriter writer = container.service(EventWriter.class);
    Optional<EventSettings> own = commonSettings();
    try {
      if (format != null) {
        OptionalDouble bz = own.stream().mapToDouble(EventSettings::bz).findFirst();
        EventWriter.Output output = writer.toFolder(out, format, detector, bz);
        if (own.isPresent() && own.get().uniform()) {
          EventSettings.write(out, own.get().bz(), true);
        }
        return output;
      }
      EventWriter.Output output = writer.toFile(out, detector);
      own.ifPresent(s -> LOG.info("A single file keeps no field: track it with --bz {}", s.bz()));
      return output;
    } catch (SettingsException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw usage(e.getMessage() + (format == null ? "; for a folder, add --format" : ""));
    }
  }

  private Optional<EventSettings> commonSettings() {
    List<EventSettings> all = ReaderOptions.ownSettings(files.inputs);
    for (EventSettings other : all) {
      Optional<String> contradiction = all.get(0).contradiction(other.bz());
      if (contradiction.isPresent()) {
        throw new SettingsException(other.file().toString(), contradiction.get());
      }
    }
    return all.stream().findFirst();
  }

  /** Writes an event, or returns why it is left out. */
  private Optional<String> copy(Readout readout, Detector detector, EventWriter.Output output)
      throws IOException {
    if (readout instanceof Readout.Unreadable unreadable) {
      return Optional.of(unreadable.reason());
    }
    Readout.Complete event = (Readout.Complete) readout;
    try {
      Optional<Truth> truth;
      try {
        truth = event.truth().load();
      } catch (IOException damaged) {
        return Optional.of(String.valueOf(damaged.getMessage()));
      }
      Clusters clusters =
          frame == null
              ? event.clusters()
              : new SectorFrames(detector).turn(event.clusters(), frame);
      output.write(new Event(event.id(), clusters), truth);
      return Optional.empty();
    } catch (IllegalArgumentException refused) {
      return Optional.of(String.valueOf(refused.getMessage()));
    } finally {
      event.release().run();
    }
  }
}
