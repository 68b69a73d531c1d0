package org.sagitta.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;

/**
 * Writes a Parquet file with Snappy, row by row, straight into its columns. One thread calls it.
 * For each row, write to every {@link #column} and then call {@link #endRow}. A required column
 * takes the levels 0, 0; an optional one has the definition level 1 where it has a value.
 */
public final class ParquetOutput {
  /** What a reader must hold in memory at once, and this writer too. */
  private static final long ROW_GROUP_BYTES = 32 << 20;

  private static final int ROWS_BETWEEN_SIZE_CHECKS = 1024;

  /** Measured values hardly repeat, so a dictionary would only cost time. */
  private static final ParquetProperties PROPERTIES =
      ParquetProperties.builder().withDictionaryEncoding(false).build();

  private final MessageType schema;
  private final ParquetFileWriter file;
  private RowGroup group;

  /** Starts a file in a stream, which should be buffered and which is never closed here. */
  public ParquetOutput(OutputStream out, MessageType schema) throws IOException {
    this.schema = schema;
    this.file =
        new ParquetFileWriter(
            new StreamFile(out),
            schema,
            ParquetFileWriter.Mode.CREATE,
            ROW_GROUP_BYTES,
            0,
            null,
            PROPERTIES);
    this.group = new RowGroup(schema);
    file.start();
  }

  /** Returns the writer of a leaf column, by its place in the schema. It holds for this row. */
  public ColumnWriter column(int index) {
    return group.columns[index];
  }

  /** Ends a row. */
  public void endRow() throws IOException {
    group.store.endRecord();
    group.rows++;
    if (group.rows % ROWS_BETWEEN_SIZE_CHECKS == 0
        && group.store.getBufferedSize() > ROW_GROUP_BYTES) {
      endGroup();
    }
  }

  /** Returns about how many bytes the file has, with those that are still in memory. */
  public long size() throws IOException {
    return file.getPos() + group.store.getBufferedSize();
  }

  /** Writes the rest and the footer, with these keys and values in it, and flushes the stream. */
  public void finish(Map<String, String> metadata) throws IOException {
    endGroup();
    file.end(metadata);
  }

  private void endGroup() throws IOException {
    if (group.rows > 0) {
      file.startBlock(group.rows);
      group.store.flush();
      group.pages.flushToFileWriter(file);
      file.endBlock();
      group = new RowGroup(schema);
    }
  }

  private static final class RowGroup {
    final ColumnChunkPageWriteStore pages;
    final ColumnWriteStore store;
    final ColumnWriter[] columns;
    long rows;

    RowGroup(MessageType schema) {
      pages =
          new ColumnChunkPageWriteStore(
              new Codecs().getCompressor(CompressionCodecName.SNAPPY),
              schema,
              new HeapByteBufferAllocator(),
              PROPERTIES.getColumnIndexTruncateLength());
      store = PROPERTIES.newColumnWriteStore(schema, pages);
      columns =
          schema.getColumns().stream().map(store::getColumnWriter).toArray(ColumnWriter[]::new);
    }
  }
}
