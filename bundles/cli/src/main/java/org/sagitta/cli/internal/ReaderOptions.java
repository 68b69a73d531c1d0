package org.sagitta.cli.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sagitta.support.Values;
import org.sagitta.support.input.EventSettings;
import org.sagitta.support.input.TableFormat;
import picocli.CommandLine.Option;

/** The options that say how event files are read. */
final class ReaderOptions {
  static final String PID = "sagitta.reader.file";
  static final String PARQUET_BUNDLE = "org.sagitta.reader.parquet";
  static final String DETECTOR = "alice-run2 (the default), alice-run3, or a description file.";
  static final String INPUT =
      "A table (.csv[.gz], .parquet), .dump, .hlt or .cainpack file, or a folder of event.N.* files.";

  private static final Pattern EVENT_FILE = Pattern.compile("(?is)event\\.(\\d{1,18})\\.(.*)");

  /** A unit of length. */
  enum Unit {
    CM,
    MM,
    M
  }

  @Option(
      names = "--unit",
      paramLabel = "cm|mm|m",
      description = "The unit of a table whose header names none; the default is cm.")
  Unit unit = Unit.CM;

  @Option(
      names = "--record-bytes",
      paramLabel = "24|44|48",
      description = "The size of a dump's records, where its counts leave that open.")
  int recordBytes;

  /** Returns the settings of a file reader, to be added to. */
  Map<String, Object> settings(List<String> inputs) {
    Map<String, Object> settings = new HashMap<>();
    settings.put("paths", inputs.toArray(String[]::new));
    settings.put("unit", unit.name());
    settings.put("recordBytes", recordBytes);
    return settings;
  }

  /** Matches the name of a file against event.N.ENDING, with N and the ending as its groups. */
  static Matcher eventName(Path file) {
    return EVENT_FILE.matcher(String.valueOf(file.getFileName()));
  }

  /** Returns the settings files that lie with the inputs. */
  static List<EventSettings> ownSettings(List<String> inputs) {
    return inputs.stream()
        .map(Path::of)
        .filter(Files::exists)
        .map(input -> Files.isDirectory(input) ? input : input.resolveSibling(""))
        .distinct()
        .map(EventSettings::of)
        .flatMap(Optional::stream)
        .toList();
  }

  /** Returns whether these are the settings of a file reader that will meet Parquet. */
  static boolean needParquet(String pid, Map<String, ?> settings) {
    return pid.startsWith(PID)
        && Stream.of(new Values(settings).get("paths", String[].class, new String[0]))
            .flatMap(ReaderOptions::files)
            .map(File::getName)
            .anyMatch(ReaderOptions::isParquet);
  }

  private static Stream<File> files(String input) {
    File path = new File(input);
    File[] events = path.listFiles((folder, name) -> name.regionMatches(true, 0, "event.", 0, 6));
    return events == null ? Stream.of(path) : Stream.of(events);
  }

  /**
   * Returns whether the inputs' event files have fewer bytes in all. A pipe may have any number.
   */
  static boolean areSmallerThan(long bytes, List<String> inputs) {
    List<File> files = inputs.stream().flatMap(ReaderOptions::files).toList();
    return files.stream().allMatch(File::isFile)
        && files.stream().mapToLong(File::length).sum() < bytes;
  }

  /** Returns whether the name of a file, or of a format, means Parquet. */
  static boolean isParquet(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(TableFormat.PARQUET);
  }
}
