package org.sagitta.reader.file.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.alice.DumpFormat;
import org.sagitta.reader.file.internal.table.Unit;
import org.sagitta.support.Detectors;
import org.sagitta.support.SettingsException;

/**
 * A reader's checked settings.
 *
 * @param recordSizes those that a dump's records may have
 */
record Input(
    String name,
    long run,
    List<Path> files,
    Unit unit,
    List<Integer> recordSizes,
    Optional<Detector> detector) {
  static Input of(FileReaderConfig config) {
    int recordBytes = config.recordBytes();
    if (recordBytes != 0 && !DumpFormat.RECORD_SIZES.contains(recordBytes)) {
      throw new SettingsException("recordBytes", recordBytes + " is not one of 0, 24, 44, 48");
    }
    List<Path> files = EventFiles.list(config.paths());
    // With the first file in the name, new events in an old folder are not taken as already read.
    Path first = files.get(0);
    int hash = Objects.hash(List.of(config.paths()), first.toString(), first.toFile().length());
    return new Input(
        "files-" + config.run() + "-" + Integer.toHexString(hash),
        config.run(),
        files,
        config.unit(),
        recordBytes == 0 ? DumpFormat.RECORD_SIZES : List.of(recordBytes),
        Optional.of(config.detector()).filter(name -> !name.isEmpty()).map(Detectors::load));
  }
}
