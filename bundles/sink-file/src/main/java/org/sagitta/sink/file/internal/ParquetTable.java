package org.sagitta.sink.file.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Map;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.parquet.ParquetOutput;
import org.sagitta.support.TrackingSettingsText;

/**
 * Writes a table as Parquet. A row cannot be taken back, so rows go only to memory, and from there
 * to the file in a step that can be repeated. A full disk thus costs no event.
 */
final class ParquetTable implements EventOutput, Cells {
  private static final Map<String, String> METADATA =
      Map.of("sagitta.formatVersion", Integer.toString(TrackingSettingsText.FORMAT_VERSION));

  private final StagedFile file;
  private final Table<?> table;
  private final ByteArrayOutputStream backlog = new ByteArrayOutputStream();
  private final ParquetOutput parquet;

  /** The definition level of each column's values. */
  private final int[] levels;

  private int column;
  private long size;
  private boolean ended;

  private ParquetTable(StagedFile file, Table<?> table) throws IOException {
    this.file = file;
    this.table = table;
    MessageType schema =
        new MessageType("sagitta", table.columns().stream().map(ParquetTable::field).toList());
    levels =
        schema.getColumns().stream().mapToInt(ColumnDescriptor::getMaxDefinitionLevel).toArray();
    parquet = new ParquetOutput(backlog, schema);
  }

  /** Returns an interface, so that a caller does not load Parquet until it calls this. */
  static EventOutput start(StagedFile file, Table<?> table) throws IOException {
    return new ParquetTable(file, table);
  }

  private static Type field(Column<?> column) {
    Repetition repetition = column.optional() ? Repetition.OPTIONAL : Repetition.REQUIRED;
    var field =
        switch (column.type()) {
          case INT32 -> Types.primitive(PrimitiveTypeName.INT32, repetition);
          case INT64 -> Types.primitive(PrimitiveTypeName.INT64, repetition);
          case FLOAT -> Types.primitive(PrimitiveTypeName.FLOAT, repetition);
          case TEXT ->
              Types.primitive(PrimitiveTypeName.BINARY, repetition)
                  .as(LogicalTypeAnnotation.stringType());
          case IDS -> Types.list(repetition).requiredElement(PrimitiveTypeName.INT32);
        };
    return field.named(column.name());
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    table.write(outcome, this);
    size = parquet.size();
  }

  @Override
  public void catchUp() throws IOException {
    if (backlog.size() > 0) {
      file.rollBack();
      backlog.writeTo(file);
      file.mark();
      backlog.reset();
    }
  }

  @Override
  public void end() throws IOException {
    if (!ended) {
      parquet.finish(METADATA);
      ended = true;
    }
    catchUp();
  }

  @Override
  public long bytesBehind() {
    return Math.max(0, size - file.bytes());
  }

  @Override
  public void int32(int value) {
    parquet.column(column).write(value, 0, levels[column++]);
  }

  @Override
  public void int64(long value) {
    parquet.column(column).write(value, 0, levels[column++]);
  }

  @Override
  public void float32(float value) {
    parquet.column(column).write(value, 0, levels[column++]);
  }

  @Override
  public void text(String value) {
    parquet.column(column).write(Binary.fromString(value), 0, levels[column++]);
  }

  @Override
  public void ids(IntBuffer values) {
    ColumnWriter list = parquet.column(column);
    int level = levels[column++];
    if (!values.hasRemaining()) {
      list.writeNull(0, level - 1);
    }
    for (int index = 0; index < values.remaining(); index++) {
      list.write(values.get(values.position() + index), index == 0 ? 0 : 1, level);
    }
  }

  @Override
  public void absent() {
    parquet.column(column++).writeNull(0, 0);
  }

  @Override
  public void endRow() throws IOException {
    column = 0;
    parquet.endRow();
  }
}
