package org.sagitta.reader.file.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sagitta.support.FileFaults;
import org.sagitta.support.SettingsException;

/** Turns the paths that a user names into event files. */
final class EventFiles {
  /** The number of a file whose name has none. */
  static final long UNNUMBERED = -1;

  private static final Pattern NUMBERED = Pattern.compile("(?i)event\\.(\\d+)\\.(.+)");

  private EventFiles() {}

  /**
   * Lists the files in the order of reading.
   *
   * @throws SettingsException if a path gives no file, or a folder has an event twice
   */
  static List<Path> list(String... paths) {
    if (paths.length == 0) {
      throw new SettingsException("paths", "must name a file or a folder");
    }
    List<Path> files = Stream.of(paths).map(Path::of).flatMap(p -> expand(p).stream()).toList();
    files.forEach(EventFiles::number);
    return files;
  }

  private static List<Path> expand(Path path) {
    if (!Files.exists(path)) {
      throw new SettingsException(path.toString(), "no such file or folder");
    }
    return Files.isDirectory(path) ? inFolder(path) : List.of(path);
  }

  private static List<Path> inFolder(Path folder) {
    Map<Long, List<Path>> byNumber;
    try (Stream<Path> entries = Files.list(folder)) {
      byNumber =
          entries
              .filter(entry -> number(entry) != UNNUMBERED && !Files.isDirectory(entry))
              .sorted()
              .collect(groupingBy(EventFiles::number, TreeMap::new, toList()));
    } catch (IOException e) {
      throw new SettingsException(folder.toString(), FileFaults.unreadable(e));
    }
    if (byNumber.isEmpty()) {
      throw new SettingsException(
          folder.toString(),
          "has no files named event.N.*, such as event.0.csv; name other files themselves");
    }
    return byNumber.values().stream().map(files -> choose(folder, files)).toList();
  }

  /** Passes over backups and truth files, but never over an event that has no other file. */
  private static Path choose(Path folder, List<Path> files) {
    List<Path> known = files.stream().filter(EventFiles::hasPlainName).toList();
    List<Path> candidates = known.isEmpty() ? files : known;
    Path first = candidates.get(0);
    if (candidates.size() > 1) {
      throw new SettingsException(
          folder.toString(),
          "%s and %s are both event %s; move one away, or name the files to read"
              .formatted(name(first), name(candidates.get(1)), number(first)));
    }
    return first;
  }

  private static boolean hasPlainName(Path file) {
    String ending = NUMBERED.matcher(name(file)).replaceFirst("$2");
    return Format.ofName(file).filter(f -> f.ending().equalsIgnoreCase(ending)).isPresent();
  }

  /** Returns the N of a file named event.N.*, or {@link #UNNUMBERED}. */
  static long number(Path file) {
    Matcher name = NUMBERED.matcher(name(file));
    try {
      return name.matches() ? Long.parseLong(name.group(1)) : UNNUMBERED;
    } catch (NumberFormatException e) {
      throw new SettingsException(file.toString(), "the event number does not fit in 63 bits");
    }
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
