package org.sagitta.sink.file.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The sets of files of one path: tracks.csv itself, or tracks.set-000001.csv and so on. */
final class Series {
  private static final Logger LOG = LoggerFactory.getLogger(Series.class);

  private final FileSet plain;
  private final Pattern numberedFile;
  private long lastUsed;

  Series(Path path, Optional<Format> format) throws WriteFailure {
    if (Files.isDirectory(path)) {
      throw new WriteFailure(path, "it is a folder; name a .csv file in it");
    }
    if (format.isEmpty()) {
      throw new WriteFailure(
          path, "the name must end in .csv, .parquet, .hlttrack or .catrackl, or a format be set");
    }
    plain = new FileSet(path.toAbsolutePath(), format.get());
    String endings = plain.sibling(plain.numbered("0")).endings();
    numberedFile = Pattern.compile(Pattern.quote(plain.stem()) + "\\.set-(\\d{6,18})" + endings);
  }

  FileSet plain() {
    return plain;
  }

  /** Returns the names of the numbered track tables, as a shell would spell them. */
  String pattern() {
    return new File(Links.folder(plain.tracks()).toFile(), plain.numbered("*")).toString();
  }

  /** Gives the files of a committed set the names that a crash has kept from them. */
  void complete(FileSet set) throws IOException {
    Pattern unnamed = Pattern.compile("(" + Pattern.quote(set.stem()) + set.endings() + ")\\.part");
    try (DirectoryStream<Path> files = Files.newDirectoryStream(Links.folder(plain.tracks()))) {
      for (Path file : files) {
        Matcher name = unnamed.matcher(String.valueOf(file.getFileName()));
        if (name.matches()) {
          Files.move(file, file.resolveSibling(name.group(1)), ATOMIC_MOVE);
        }
      }
    }
    noteUsed(set);
  }

  /** Keeps a set's number from being given again, even if its files are moved away. */
  void noteUsed(FileSet set) {
    Matcher name = numberedFile.matcher(String.valueOf(set.tracks().getFileName()));
    if (name.matches()) {
      lastUsed = Long.parseLong(name.group(1));
    }
  }

  /** Returns the set after the last one that is in the folder, or that is known to have been. */
  FileSet next() throws WriteFailure {
    try {
      NavigableMap<Long, List<Path>> sets = onDisk();
      long number = Math.max(lastUsed, sets.isEmpty() ? 0 : sets.lastKey()) + 1;
      return plain.sibling(plain.numbered(String.format(Locale.ROOT, "%06d", number)));
    } catch (IOException e) {
      throw WriteFailure.of(plain.tracks(), e);
    }
  }

  /** Deletes the older sets. Failing at that loses no event, and so stops no run. */
  void keepNewest(int count) {
    try {
      NavigableMap<Long, List<Path>> sets = onDisk();
      while (sets.size() > count) {
        for (Path file : sets.pollFirstEntry().getValue()) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      LOG.warn("Old sets of {} cannot be deleted: {}", pattern(), e.toString());
    }
  }

  private NavigableMap<Long, List<Path>> onDisk() throws IOException {
    NavigableMap<Long, List<Path>> sets = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(Links.folder(plain.tracks()))) {
      for (Path file : files) {
        Matcher name = numberedFile.matcher(String.valueOf(file.getFileName()));
        if (name.matches()) {
          sets.computeIfAbsent(Long.valueOf(name.group(1)), number -> new ArrayList<>()).add(file);
        }
      }
    }
    return sets;
  }
}
