package org.sagitta.sink.file.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names of a file of tracks and of those that go beside it. Only those of a CSV table drop its
 * extension for another, so that outputs in several formats can share a stem.
 */
record FileSet(Path tracks, Format format) {
  /** Returns the name of the tracks' file without the format's extension. */
  String stem() {
    String name = String.valueOf(tracks.getFileName());
    return name.substring(0, name.length() - ownExtension().length());
  }

  private String ownExtension() {
    return format.names(tracks) ? format.extension() : "";
  }

  /** Returns whether any of the tables is on the disk. */
  boolean exists() {
    return Stream.of(tracks, events(), sectors(), clusters()).anyMatch(Files::exists);
  }

  /** Returns what follows the stem in any of the names, as a regular expression. */
  String endings() {
    return Stream.of(tracks, events(), sectors(), clusters(), settings(), settings("HASH"))
        .map(file -> String.valueOf(file.getFileName()).substring(stem().length()))
        .map(ending -> ending.replace(".", "\\.").replace("HASH", "\\p{XDigit}+"))
        .collect(Collectors.joining("|", "(?:", ")"));
  }

  /** Returns a set of the series that this one starts; the number may be a wildcard. */
  String numbered(String number) {
    return stem() + ".set-" + number + format.extension();
  }

  /** Returns the set with another name in the same folder. */
  FileSet sibling(String name) {
    return new FileSet(tracks.resolveSibling(name), format);
  }

  Path events() {
    return table(".events");
  }

  Path sectors() {
    return table(".sectors");
  }

  Path clusters() {
    return table(".clusters");
  }

  /** Returns the file for the settings of the first event. */
  Path settings() {
    return beside(".settings.cfg");
  }

  /** Returns the file for a later version of the settings. */
  Path settings(String hash) {
    return beside(".settings." + hash + ".cfg");
  }

  Path beside(String ending) {
    return tracks.resolveSibling(stem() + (format == Format.CSV ? "" : ownExtension()) + ending);
  }

  private Path table(String name) {
    String ending = name + format.tables().extension();
    return format == format.tables() ? tracks.resolveSibling(stem() + ending) : beside(ending);
  }
}
