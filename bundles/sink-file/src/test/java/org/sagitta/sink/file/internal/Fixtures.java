package org.sagitta.sink.file.internal;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;

final class Fixtures {
  static final String READER = "files";
  static final TrackingSettings SETTINGS = TrackingSettingsText.fromMap(Map.of("bz", 0.5));

  private Fixtures() {}

  static FileSink sink(Path path) {
    return new FileSink(Map.of("path", path.toString(), "overwrite", true));
  }

  static Outcome.Admission admission(long number, TrackingSettings settings) {
    return new Outcome.Admission(
        EventId.of(3, number), new Position(READER, number), "event." + number, 99, settings);
  }

  /** Returns an event with one track, whose stored values are 0, 0.25, 0.5 and so on. */
  static Outcome tracked(long number) {
    float[] values = new float[Tracks.VALUES_PER_TRACK];
    IntStream.range(0, values.length).forEach(i -> values[i] = i / 4f);
    Tracks.Diagnostics diagnostics = new Tracks.Diagnostics(true, 4, 5);
    Tracks tracks = new Tracks(values, new int[] {0, 3}, new int[] {7, -8, 9}, diagnostics);
    return new Outcome.Tracked(
        admission(number, SETTINGS), tracks.withVertex(new Vertex(1, 2, 3, 0.1f, 0.2f, 0.3f, 2)));
  }

  /** Returns that event with its track's clusters, which lie in sector 4, whose alpha is 90°. */
  static Outcome withPositions(long number) {
    Clusters clusters =
        Clusters.ofArrays(
                Frame.LOCAL,
                3,
                new short[] {4, 4, 4},
                new short[] {20, 0, 10},
                new float[] {100, 85, 92},
                new float[] {3, 1, 2},
                new float[] {30, 10, 20})
            .withIds(new int[] {-8, 7, 9})
            .withCharges(new float[] {60, 40, 50});
    Outcome.Tracked event = (Outcome.Tracked) tracked(number);
    return new Outcome.Tracked(event.admission(), event.tracks(), List.of(), clusters);
  }

  /** Runs a sink from its start to its stop. */
  static void run(FileSink sink, Outcome... outcomes) throws IOException {
    for (Outcome outcome : outcomes) {
      sink.write(outcome);
    }
    sink.finish();
    sink.stop();
  }

  static List<NamedCsvRecord> rows(Path table) throws IOException {
    return CsvReader.builder().ofNamedCsvRecord(Files.readString(table)).stream().toList();
  }

  static List<String> column(Path table, String name) throws IOException {
    return rows(table).stream().map(row -> row.getField(name)).toList();
  }

  static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
