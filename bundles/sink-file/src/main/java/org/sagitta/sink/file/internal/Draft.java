package org.sagitta.sink.file.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A set of files that is being written. */
final class Draft {
  private static final Logger LOG = LoggerFactory.getLogger(Draft.class);

  private final FileSet names;

  /** The newest first, so that the track table is published last and vouches for the others. */
  private final Deque<StagedFile> files = new ArrayDeque<>();

  private final List<EventOutput> outputs = new ArrayList<>();

  /** The tables of an earlier run under this set's names, which this set does not replace. */
  private final List<Path> leftOver = new ArrayList<>();

  private final StagedFile firstSettings;
  private final Set<String> settingsHashes = new HashSet<>();
  private final long startNanos = System.nanoTime();
  private long eventCount;

  Draft(FileSet names, Selection selection) throws IOException {
    this.names = names;
    Stream.of(names.sectors(), names.clusters()).filter(Files::exists).forEach(leftOver::add);
    Format format = names.format();
    try {
      outputs.add(format.tracks(stage(names.tracks()), selection));
      outputs.add(format.table(stage(names.events()), EventTable.TABLE));
      if (selection.has(Selection.Content.SECTOR_TRACKS)) {
        Table<?> sectors = SectorTable.of(selection.has(Selection.Content.CLUSTERS));
        outputs.add(format.table(stage(names.sectors()), sectors));
      }
      if (selection.has(Selection.Content.POSITIONS)) {
        outputs.add(format.table(stage(names.clusters()), ClusterTable.TABLE));
      }
      firstSettings = stage(names.settings());
    } catch (IOException e) {
      discard();
      throw e;
    }
  }

  private StagedFile stage(Path name) throws WriteFailure {
    leftOver.remove(name);
    StagedFile file = new StagedFile(name);
    files.addFirst(file);
    return file;
  }

  FileSet names() {
    return names;
  }

  /** Adds an event. If that fails, {@link #rollBack} takes back the part that was written. */
  void write(Outcome outcome) throws IOException {
    File source = new File(outcome.admission().source());
    refuseToReplace(source);
    for (Path table : List.copyOf(leftOver)) {
      if (isSame(source, table)) {
        leftOver.remove(table);
      }
    }
    for (EventOutput output : outputs) {
      output.catchUp();
    }
    store(outcome.admission().settings());
    for (EventOutput output : outputs) {
      output.write(outcome);
    }
    files.forEach(StagedFile::mark);
    eventCount++;
  }

  void rollBack() throws IOException {
    for (StagedFile file : files) {
      file.rollBack();
    }
  }

  private void refuseToReplace(File source) throws IOException {
    for (StagedFile file : files) {
      if (isSame(source, file.name())) {
        throw new WriteFailure(file.name(), "it is an input; name another output");
      }
    }
  }

  /** A source need not be a file's name, which {@link File} allows and {@link Path} does not. */
  private static boolean isSame(File source, Path file) throws IOException {
    return source.exists() && Files.exists(file) && Files.isSameFile(source.toPath(), file);
  }

  private void store(TrackingSettings settings) throws IOException {
    if (settingsHashes.contains(settings.hash())) {
      return;
    }
    StagedFile file =
        settingsHashes.isEmpty() ? firstSettings : stage(names.settings(settings.hash()));
    try {
      file.write(TrackingSettingsText.write(settings).getBytes(UTF_8));
      file.seal();
    } catch (IOException e) {
      files.remove(file);
      file.discard();
      throw e;
    }
    settingsHashes.add(settings.hash());
  }

  long bytes() {
    return files.stream().mapToLong(StagedFile::bytes).sum()
        + outputs.stream().mapToLong(EventOutput::bytesBehind).sum();
  }

  long events() {
    return eventCount;
  }

  long ageNanos() {
    return System.nanoTime() - startNanos;
  }

  /** Writes what ends each file. After a failure this can be called again. */
  void end() throws IOException {
    for (EventOutput output : outputs) {
      output.end();
    }
  }

  /** Brings the files to the disk. After a failure nobody can tell what they hold. */
  void seal() throws IOException {
    for (StagedFile file : files) {
      file.seal();
    }
  }

  /** Gives the sealed files their names. After a failure this can be called again. */
  void publish() throws IOException {
    for (StagedFile file : files) {
      file.publish();
    }
    for (Path table : leftOver) {
      LOG.warn(
          "{} is not from this run, and does not fit the new {}; delete it, or ask for that table again",
          table,
          names.tracks().getFileName());
    }
  }

  void discard() {
    files.forEach(StagedFile::discard);
  }
}
