package org.sagitta.sink.file.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.sagitta.sink.file.internal.Fixtures.READER;
import static org.sagitta.sink.file.internal.Fixtures.SETTINGS;
import static org.sagitta.sink.file.internal.Fixtures.admission;
import static org.sagitta.sink.file.internal.Fixtures.column;
import static org.sagitta.sink.file.internal.Fixtures.names;
import static org.sagitta.sink.file.internal.Fixtures.run;
import static org.sagitta.sink.file.internal.Fixtures.sink;
import static org.sagitta.sink.file.internal.Fixtures.tracked;
import static org.sagitta.sink.file.internal.Fixtures.withPositions;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Array;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.api.tracking.Segment;
import org.sagitta.support.Floats;
import org.sagitta.support.TrackingSettingsText;

/** DuckDB, which shares no code with Apache Parquet's Java library, reads the files. */
class ParquetTest {
  @TempDir Path folder;

  @Test
  void everyTableHoldsWhatItsCsvDoes() throws Exception {
    Outcome.Tracked plain = (Outcome.Tracked) withPositions(1);
    Segment segment = new Segment(17, List.of(new Segment.Hit(5, 0, 85, 0, 1)));
    Outcome[] events = {
      new Outcome.Failed(admission(0, SETTINGS), "Größe, \"bad\""),
      new Outcome.Tracked(plain.admission(), plain.tracks(), List.of(segment), plain.clusters()),
      withPositions(2)
    };
    for (String name : List.of("t.csv", "t.parquet")) {
      Path path = folder.resolve(name);
      run(new FileSink(Map.of("path", path, "sectorTracks", true, "positions", true)), events);
    }

    for (String table : List.of("t", "t.events", "t.sectors", "t.clusters")) {
      assertThat(query("FROM 'DIR/" + table + ".parquet'"))
          .isEqualTo(
              Fixtures.rows(folder.resolve(table + ".csv")).stream()
                  .map(NamedCsvRecord::getFieldsAsMap)
                  .toList())
          .isNotEmpty();
    }
    assertThat(
            query(
                "SELECT typeof(event) e, typeof(pt) p, typeof(clusterIds) c FROM 'DIR/t.parquet'"))
        .contains(Map.of("e", "BIGINT", "p", "FLOAT", "c", "INTEGER[]"));
    assertThat(
            query(
                "SELECT decode(key) k, decode(value) v FROM parquet_kv_metadata('DIR/t.parquet')"))
        .contains(Map.of("k", "sagitta.formatVersion", "v", "1"));
  }

  @Test
  void setsRotateBySizeAndASetThatACrashLeftWithoutItsNamesGetsThem() throws Exception {
    Map<String, Object> settings =
        Map.of("path", folder.resolve("t.parquet"), "rotateMegabytes", 1e-3, "clusters", false);
    run(new FileSink(settings), tracked(0));
    Path first = folder.resolve("t.set-000001.events.parquet");
    Files.move(first, Path.of(first + ".part"));

    FileSink second = new FileSink(settings);
    assertThat(second.durable(READER)).hasValue(0);
    run(second, tracked(1), tracked(2));

    assertThat(query("SELECT event, clusterIds FROM 'DIR/t.set-??????.parquet' ORDER BY filename"))
        .map(row -> row.get("event") + row.get("clusterIds"))
        .containsExactly("0", "1", "2");
    assertThat(names(folder))
        .hasSize(10)
        .contains("t.parquet.resume.properties", "t.set-000003.parquet.settings.cfg")
        .noneMatch(name -> name.endsWith(".part"));
  }

  @Test
  void anEventWhoseWriteFailedIsInTheFileOnce() throws Exception {
    FileSink sink = sink(folder.resolve("t.parquet"));
    TrackingSettings later = TrackingSettingsText.fromMap(Map.of("bz", -0.2));
    Outcome changed = new Outcome.Filtered(admission(1, later));
    sink.write(tracked(0));
    Path obstacle = folder.resolve("t.parquet.settings." + later.hash() + ".cfg");
    Files.createDirectory(obstacle);

    assertThatIOException().isThrownBy(() -> sink.write(changed));
    Files.delete(obstacle);
    run(sink, changed);

    assertThat(query("FROM 'DIR/t.events.parquet'"))
        .map(row -> row.get("status"))
        .containsExactly("ok", "filtered");
  }

  private List<Map<String, String>> query(String sql) throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        ResultSet result =
            database.createStatement().executeQuery(sql.replace("DIR", folder.toString()))) {
      List<Map<String, String>> rows = new ArrayList<>();
      while (result.next()) {
        Map<String, String> row = new HashMap<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.put(result.getMetaData().getColumnName(column), text(result.getObject(column)));
        }
        rows.add(row);
      }
      return rows;
    }
  }

  private static String text(Object cell) throws SQLException {
    if (cell instanceof Array list) {
      return Stream.of((Object[]) list.getArray())
          .map(String::valueOf)
          .collect(Collectors.joining(" "));
    }
    return cell instanceof Float value ? Floats.format(value) : Objects.toString(cell, "");
  }
}
