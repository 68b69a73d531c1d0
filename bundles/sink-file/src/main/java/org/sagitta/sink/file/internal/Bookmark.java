package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The file that names a path's last set and each reader's last position in it. It is written when a
 * set is whole on the disk, before the set's files get their names. So it commits the set: after a
 * crash between the two, the names are given at the next start.
 */
final class Bookmark {
  private static final Logger LOG = LoggerFactory.getLogger(Bookmark.class);
  private static final String SET = "set";
  private static final String READER = "reader.";

  private final FileSet plain;
  private final Path file;
  private final Properties entries = new Properties();

  /** Reads the bookmark, if there is one. */
  Bookmark(FileSet plain) throws WriteFailure {
    this.plain = plain;
    file = plain.beside(".resume.properties");
    if (!Files.exists(file)) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      entries.load(in);
      if (positions().isEmpty() || lastSet().isEmpty()) {
        throw new IOException("it names no set or no reader");
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new WriteFailure(
          plain.tracks(),
          file + " is damaged (" + e.getMessage() + "); delete it to read all events again");
    }
    LOG.info(
        "{} goes on behind its last file; delete {} to read all events again",
        plain.tracks(),
        file);
  }

  Optional<FileSet> lastSet() {
    return Optional.ofNullable(entries.getProperty(SET))
        .map(name -> String.valueOf(Path.of(name).getFileName()))
        .filter(name -> name.startsWith(plain.stem()))
        .map(plain::sibling);
  }

  Map<String, Long> positions() {
    Map<String, Long> positions = new HashMap<>();
    for (String key : entries.stringPropertyNames()) {
      if (key.startsWith(READER)) {
        positions.put(
            key.substring(READER.length()), Long.valueOf(entries.getProperty(key).strip()));
      }
    }
    return positions;
  }

  void commit(FileSet set, Map<String, Long> positions) throws WriteFailure {
    entries.setProperty(SET, String.valueOf(set.tracks().getFileName()));
    positions.forEach((reader, last) -> entries.setProperty(READER + reader, last.toString()));
    AtomicFiles.write(file, out -> entries.store(out, "Where the next run goes on."));
    WriteFailure.guard(file, () -> StagedFile.syncFolder(file));
  }
}
