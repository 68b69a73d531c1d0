package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.Selection.Content;
import org.sagitta.support.SettingsException;

/** How tracks are laid out in a file. Each is named as its extension. */
enum Format {
  CSV,
  PARQUET,
  HLTTRACK,
  CATRACKL;

  static final String AUTO = "auto";

  /** Returns the format that a setting names, or else that of the path's extension, if any. */
  static Optional<Format> of(String setting, Path path) {
    Optional<Format> byName = Stream.of(values()).filter(format -> format.names(path)).findAny();
    if (setting.equalsIgnoreCase(AUTO)) {
      return byName;
    }
    Format named =
        Stream.of(values())
            .filter(format -> format.name().equalsIgnoreCase(setting))
            .findAny()
            .orElseThrow(
                () ->
                    new SettingsException(
                        "format", setting + " is none of auto, csv, parquet, hlttrack, catrackl"));
    if (byName.orElse(named) != named) {
      throw new SettingsException("format", setting + " contradicts the name " + path);
    }
    return Optional.of(named);
  }

  String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  boolean names(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(extension());
  }

  /** Returns the format of the tables that go beside the tracks. */
  Format tables() {
    return this == PARQUET ? PARQUET : CSV;
  }

  /** Adds to the user's selection what the format cannot do without. */
  Selection complete(Selection chosen) {
    Set<Content> contents = new HashSet<>(chosen.contents());
    if (this == HLTTRACK) {
      contents.add(Content.POSITIONS);
    } else if (this == CATRACKL) {
      contents.add(Content.SECTOR_TRACKS);
    }
    return new Selection(contents, chosen.cuts(), chosen.trigger(), chosen.prescale());
  }

  /** Starts the tracks in a stream. Parquet needs a {@link StagedFile}. */
  EventOutput tracks(OutputStream stream, Selection chosen) throws IOException {
    return switch (this) {
      case CSV, PARQUET -> table(stream, TrackTable.of(chosen.has(Content.CLUSTERS)));
      case HLTTRACK -> new HltTrackBlocks(stream);
      case CATRACKL -> new SectorBlocks(stream);
    };
  }

  /** Starts a table, in the format of {@link #tables}. */
  EventOutput table(OutputStream stream, Table<?> table) throws IOException {
    if (this != PARQUET) {
      return new CsvTable(stream, table);
    }
    try {
      return ParquetTable.start((StagedFile) stream, table);
    } catch (NoClassDefFoundError e) {
      throw new IOException("Parquet needs the bundle sagitta-parquet", e);
    }
  }
}
