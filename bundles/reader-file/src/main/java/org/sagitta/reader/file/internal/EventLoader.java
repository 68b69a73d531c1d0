package org.sagitta.reader.file.internal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.reader.file.internal.alice.ClusterBlocks;
import org.sagitta.reader.file.internal.alice.DumpFormat;
import org.sagitta.reader.file.internal.alice.PackedBlocks;
import org.sagitta.reader.file.internal.clusters.ColumnPool;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Geometry;
import org.sagitta.reader.file.internal.table.TableFile;
import org.sagitta.reader.file.internal.table.TableScan;
import org.sagitta.support.ClusterFile;
import org.sagitta.support.FileFaults;
import org.sagitta.support.SettingsException;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.EventSettings;

/** Reads event after event in whatever format. One thread loads, and any may close. */
final class EventLoader implements Closeable {
  private final Input input;
  private final Catalog.Tables tables;
  private final ColumnPool pool = new ColumnPool();
  private final Map<Path, Optional<EventSettings>> settingsByFolder = new HashMap<>();
  private @Nullable Geometry lastGeometry;
  private volatile @Nullable TableScan scan;

  EventLoader(Input input, Catalog.Tables tables) {
    this.input = input;
    this.tables = tables;
  }

  /**
   * Reads an event, or says why it cannot be read.
   *
   * @param tracking the settings that it will be tracked with, where they are known
   * @throws IOException if no file of its format can be read at present
   */
  Readout load(Catalog.Entry event, EventId id, Optional<TrackingSettings> tracking)
      throws IOException {
    Path path = event.path();
    Optional<TableFile> table =
        Format.toRead(path).isTable() ? Optional.of(tables.at(path)) : Optional.empty();
    boolean shifted =
        tracking
            .map(TrackingSettings::calibration)
            .filter(known -> !known.alignments().isEmpty() || known.map().isPresent())
            .isPresent();
    Optional<Geometry> geometry =
        input
            .detector()
            .or(() -> tracking.map(TrackingSettings::detector))
            .map(detector -> geometry(detector, shifted));
    List<Columns> taken = new ArrayList<>(1);
    Runnable release = () -> taken.forEach(pool::give);
    String reason;
    try {
      checkOwnSettings(path, tracking);
      Contents contents = read(event, table, geometry, taken::add);
      return new Readout.Complete(
              id, path.toString(), contents.clusters(), contents.place(), release)
          .withTruth(truth(event, contents));
    } catch (BadInput | SettingsException e) {
      reason = String.valueOf(e.getMessage());
    } catch (IOException e) {
      reason = FileFaults.unreadable(e);
    }
    release.run();
    return new Readout.Unreadable(id, path.toString(), reason);
  }

  private Geometry geometry(Detector detector, boolean shifted) {
    if (lastGeometry == null
        || !lastGeometry.detector().equals(detector)
        || lastGeometry.shifted() != shifted) {
      lastGeometry = new Geometry(detector, shifted);
    }
    return lastGeometry;
  }

  private void checkOwnSettings(Path file, Optional<TrackingSettings> tracking) {
    Optional<EventSettings> own =
        settingsByFolder.computeIfAbsent(file.resolveSibling(""), folder -> EventSettings.of(file));
    if (own.isPresent() && tracking.isPresent()) {
      Optional<String> contradiction =
          own.get()
              .contradiction(tracking.get().bz())
              .map("bz: "::concat)
              .or(() -> own.get().contradiction(tracking.get().detector()));
      if (contradiction.isPresent()) {
        throw new BadInput(contradiction.get());
      }
    }
  }

  private Contents read(
      Catalog.Entry event,
      Optional<TableFile> table,
      Optional<Geometry> geometry,
      Consumer<Columns> owner)
      throws IOException {
    if (event instanceof Catalog.Part part) {
      return scanFor(part).read(part.place(), geometry, owner);
    }
    close();
    Columns columns = pool.take();
    owner.accept(columns);
    if (event.path().toString().matches("(?is).*\\.(dump|hlt|cainpack|clusters|parquet)\\.gz")) {
      throw new BadInput("only a table in text is read gzipped; run gunzip on the file");
    }
    if (table.isPresent()) {
      return table.get().read(geometry, columns);
    }
    Contents contents = readBinary(event.path(), geometry.map(Geometry::detector), columns);
    geometry.ifPresent(known -> known.fit().check(contents.clusters(), true, contents.place()));
    return contents;
  }

  private TableScan scanFor(Catalog.Part part) throws IOException {
    TableScan current = scan;
    if (current == null || !current.reaches(part.table(), part.place())) {
      close();
      current = new TableScan(part.table(), pool, TableScan.ROWS_AHEAD);
      scan = current;
    }
    return current;
  }

  private Contents readBinary(Path path, Optional<Detector> detector, Columns columns)
      throws IOException {
    return switch (Format.toRead(path)) {
      case DUMP -> DumpFormat.read(path, input.recordSizes(), detector, columns);
      case CAINPACK ->
          PackedBlocks.read(
              path,
              detector.orElseThrow(() -> new BadInput("CAINPACK needs the setting detector")),
              columns);
      case CLUSTERS ->
          ClusterFile.startsAsOne(path) ? readClusterFile(path) : ClusterBlocks.read(path, columns);
      default -> ClusterBlocks.read(path, columns);
    };
  }

  private static Contents readClusterFile(Path path) throws IOException {
    Columns.checkSize(Files.size(path) / Clusters.RECORD_BYTES);
    try {
      return new Contents(ClusterFile.read(path), ClusterFile::place);
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  private Truth.Source truth(Catalog.Entry event, Contents contents) {
    Path path = event.path();
    if (contents.hasTruth()) {
      List<Integer> recordSizes = input.recordSizes();
      return () -> TruthFiles.naming(path, () -> DumpFormat.readTruth(path, recordSizes));
    }
    TruthFiles files =
        event instanceof Catalog.Part
            ? TruthFiles.ofPart(path, event.number())
            : TruthFiles.ofWhole(path);
    int clusters = contents.clusters().size();
    return () -> files.read(clusters);
  }

  @Override
  public void close() throws IOException {
    TableScan open = scan;
    scan = null;
    if (open != null) {
      open.close();
    }
  }
}
