package org.sagitta.qa.internal;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.sagitta.qa.Histograms;
import org.sagitta.qa.QaFile;
import org.sagitta.support.AtomicFiles;

/**
 * A folder with the histograms of each run. A file names the last events that it counts, so that
 * after a crash no event is missing or counted twice.
 */
final class RunFiles {
  private final Path folder;
  private final Set<Path> continued = new HashSet<>();
  private final Map<String, Long> saved = new ConcurrentHashMap<>();

  /** Makes the folder, and takes up its files if they are to be continued. */
  RunFiles(Path folder, boolean resume) throws IOException {
    this.folder = folder;
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (resume) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "run-*.json")) {
        for (Path file : files) {
          QaFile.read(file).positions().forEach((reader, at) -> saved.merge(reader, at, Math::max));
          continued.add(file);
        }
      }
    }
  }

  Path folder() {
    return folder;
  }

  /** Returns what has been counted of a run, unless its file was moved away. */
  Histograms load(long run) throws IOException {
    Path file = fileOf(run);
    return continued.contains(file) && Files.exists(file)
        ? QaFile.read(file).histograms()
        : new Histograms();
  }

  /** Saves a run whose histograms now reach up to these positions. */
  void save(long run, Histograms histograms, Map<String, Long> reached) throws IOException {
    Map<String, Long> positions = new HashMap<>(saved);
    positions.putAll(reached);
    Path file = fileOf(run);
    AtomicFiles.write(file, new QaFile(histograms, positions)::writeTo);
    continued.add(file);
    saved.putAll(reached);
  }

  OptionalLong lastSaved(String reader) {
    Long position = saved.get(reader);
    return position == null ? OptionalLong.empty() : OptionalLong.of(position);
  }

  private Path fileOf(long run) {
    return folder.resolve("run-" + run + ".json");
  }
}
