package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.sagitta.support.SettingsException;
import org.sagitta.support.SettingsFiles;

/** A folder of PID.cfg and FACTORY-NAME.cfg files, named as in Karaf's etc folder. */
final class ConfigFolder {
  private static final String SUFFIX = ".cfg";

  /** What a file sink writes beside its tracks, which may be in this folder. */
  private static final Pattern OUTPUT = Pattern.compile(".*\\.settings(\\.\\p{XDigit}+)?\\.cfg");

  private static final Pattern INSTANCE = Pattern.compile("sagitta(\\.(?!set-)[a-z]+)+[-~]");

  private final Path folder;
  private Map<Path, String> lastSeen = Map.of();
  private Map<Path, String> lastRead = Map.of();

  ConfigFolder(Path folder) {
    this.folder = folder;
  }

  /** Returns the settings of all files, by PID. */
  Map<String, Map<String, ?>> read() throws IOException {
    lastRead = stamps();
    Map<String, Map<String, ?>> settings = new HashMap<>();
    for (Path file : lastRead.keySet()) {
      if (settings.put(pid(file), SettingsFiles.read(file)) != null) {
        throw new SettingsException(file.toString(), "another file has the same PID");
      }
    }
    return settings;
  }

  /**
   * Returns whether the files differ from those last read, and have rested since the last call. A
   * file that is being saved is empty or missing for a moment, and must not be taken so.
   */
  boolean hasChanged() throws IOException {
    Map<Path, String> before = lastSeen;
    lastSeen = stamps();
    return lastSeen.equals(before) && !lastSeen.equals(lastRead);
  }

  private Map<Path, String> stamps() throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SettingsException(folder.toString(), "no such folder");
    }
    Map<Path, String> stamps = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*" + SUFFIX)) {
      for (Path file : files) {
        if (!isOutput(file.getFileName().toString())) {
          stamps.put(file, Files.getLastModifiedTime(file) + " " + Files.size(file));
        }
      }
    }
    return stamps;
  }

  /** An instance of one of Sagitta's factories may have any name, also one that ends likewise. */
  private static boolean isOutput(String name) {
    return OUTPUT.matcher(name).matches() && !INSTANCE.matcher(name).lookingAt();
  }

  private static String pid(Path file) {
    String name = file.getFileName().toString();
    return name.substring(0, name.length() - SUFFIX.length())
        .replaceFirst("[-~]", String.valueOf(Container.FACTORY));
  }
}
