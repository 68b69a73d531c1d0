package org.sagitta.reader.parquet.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.TableInput;
import org.sagitta.support.input.TableOutput;
import org.sagitta.support.input.TableOutput.Field;
import org.sagitta.support.input.TableOutput.Type;

/** DuckDB, which shares no code with Apache Parquet, is the other side. */
class ParquetFormatTest {
  private static final long LARGE = (1L << 60) + 1;

  @TempDir Path folder;

  private Path savedByDuckDb(String query, String options) throws SQLException {
    Path file = folder.resolve("a.parquet");
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      statement.execute("COPY (%s) TO '%s' (FORMAT parquet, %s)".formatted(query, file, options));
    }
    return file;
  }

  /** Returns the rows, with NaN for an empty cell. */
  private static List<List<Double>> read(Path file, int... cells) throws IOException {
    List<List<Double>> all = new ArrayList<>();
    try (TableInput rows = new ParquetFormat().open(file, headings -> 0)) {
      rows.select(cells.length > 0 ? cells : IntStream.range(0, rows.headings().size()).toArray());
      while (rows.next()) {
        all.add(
            IntStream.range(0, rows.headings().size())
                .filter(cell -> cells.length == 0 || Arrays.stream(cells).anyMatch(c -> c == cell))
                .mapToObj(cell -> rows.isEmpty(cell) ? Double.NaN : rows.number(cell))
                .toList());
      }
    }
    return all;
  }

  private static byte[] written() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Field> fields =
        List.of(
            new Field("event", Type.LONG), new Field("x", Type.FLOAT), new Field("n", Type.INT));
    TableOutput table = new ParquetFormat().create(out, fields);
    for (int n = 0; n < 20; n++) {
      table.putWhole(LARGE);
      if (n > 0) {
        table.putFloat(n / 4f);
        table.putWhole(n);
      }
      table.endRow();
    }
    table.finish();
    return out.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "COMPRESSION snappy",
        "COMPRESSION zstd, PARQUET_VERSION v2",
        "COMPRESSION gzip",
        "COMPRESSION lz4_raw",
        "COMPRESSION uncompressed"
      })
  void everyTypeOfNumberIsReadWithEveryCompression(String options) throws Exception {
    String query =
        "SELECT (i % 7)::UTINYINT a, (4e9 + i)::UINTEGER b, -i c, (i / 4)::FLOAT d, i / 8 e,"
            + " (i / 4)::DECIMAL(9, 2) f, (i / 4)::DECIMAL(30, 3) g, 'text' h, [i] k"
            + " FROM range(5000) t(i)";
    Path file = savedByDuckDb(query, options + ", ROW_GROUP_SIZE 2048");

    assertThat(read(file, 6, 0, 1, 2, 3, 4, 5))
        .isEqualTo(
            IntStream.range(0, 5000)
                .mapToObj(
                    i -> List.of(i % 7.0, 4e9 + i, 0.0 - i, i / 4.0, i / 8.0, i / 4.0, i / 4.0))
                .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          [1.0] | snappy | the schema: the column x holds lists or records; save one row
          '1.0' | snappy | the schema: the column x holds no integers
          1.0   | brotli | row 0: the Parquet file cannot be read: BROTLI compression is not supported
          """)
  void whatIsNotSupportedIsNamed(String value, String compression, String reason) throws Exception {
    Path file = savedByDuckDb("SELECT " + value + " x", "COMPRESSION " + compression);

    assertThatThrownBy(() -> read(file))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith(reason);
  }

  @Test
  void emptyRowsArePassedOverButCounted() throws Exception {
    Path file =
        savedByDuckDb(
            "FROM (VALUES (NULL, NULL), (%s, NULL::FLOAT)) t(event, x)".formatted(LARGE),
            "COMPRESSION snappy");

    try (TableInput rows = new ParquetFormat().open(file, headings -> 0)) {
      rows.select(0, 1);
      assertThat(rows.next()).isTrue();
      assertThat(rows.whole(0)).isEqualTo(LARGE);
      assertThatThrownBy(() -> rows.number(1)).hasMessage("row 1: x is empty");
      assertThat(rows.next()).isFalse();
    }
  }

  @Test
  void anotherReaderOpensWhatIsWritten() throws Exception {
    Path file = Files.write(folder.resolve("a.parquet"), written());

    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement();
        ResultSet sums =
            statement.executeQuery(
                "SELECT concat_ws(' ', min(event), count(*), count(x), sum(x), sum(n)) FROM '%s'"
                    .formatted(file))) {
      sums.next();
      assertThat(sums.getString(1)).isEqualTo(LARGE + " 20 19 47.5 190");
    }
  }

  /** Pages have checksums, but the footer has none, so its damage may cost a column or rows. */
  @Property(seed = "1", tries = 300)
  void aCutIsRefusedAndDamageIsOrChangesNoValue(@ForAll long seed, @ForAll boolean cut)
      throws IOException {
    Random random = new Random(seed);
    byte[] bytes = written();
    Path file = Files.write(Files.createTempFile("sagitta", ".parquet"), bytes);
    List<Double> values = read(file).stream().flatMap(List::stream).toList();
    int at = random.nextInt(bytes.length);
    bytes[at] = (byte) random.nextInt();
    Files.write(file, cut ? Arrays.copyOf(bytes, at) : bytes);

    try {
      assertThat(read(file).stream().flatMap(List::stream)).isSubsetOf(values);
      assertThat(cut).as("a cut that went unseen").isFalse();
    } catch (BadInput refusal) {
      assertThat(refusal.reason()).matches("(the footer|the schema|row \\d+): .+");
    } finally {
      Files.delete(file);
    }
  }
}
