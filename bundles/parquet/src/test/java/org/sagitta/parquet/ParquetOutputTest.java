package org.sagitta.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetOutputTest {
  @Test
  void rowsAndMetadataReadBack(@TempDir Path folder) throws IOException {
    MessageType schema =
        MessageTypeParser.parseMessageType("message m { required int64 n; required float x; }");
    Path path = folder.resolve("a.parquet");
    try (OutputStream out = Files.newOutputStream(path)) {
      ParquetOutput table = new ParquetOutput(out, schema);
      for (long n = 0; n < 3; n++) {
        table.column(0).write(n, 0, 0);
        table.column(1).write(n / 2f, 0, 0);
        table.endRow();
      }
      table.finish(Map.of("version", "1"));
    }

    try (ParquetFileReader file = ParquetInput.open(path)) {
      assertThat(file.getRecordCount()).isEqualTo(3);
      assertThat(file.getFileMetaData().getKeyValueMetaData()).containsEntry("version", "1");
      RecordReader<Group> rows =
          new ColumnIOFactory()
              .getColumnIO(schema)
              .getRecordReader(file.readNextRowGroup(), new GroupRecordConverter(schema));
      rows.read();
      assertThat(rows.read()).hasToString("n: 1\nx: 0.5\n");
    }
  }
}
