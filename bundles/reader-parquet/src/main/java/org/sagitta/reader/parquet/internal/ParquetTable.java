package org.sagitta.reader.parquet.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.sagitta.parquet.ParquetOutput;
import org.sagitta.support.input.TableOutput;

/** Writes a table of numbers, any of which may be null. */
final class ParquetTable implements TableOutput {
  private static final int PRESENT = 1;

  private final List<Field> fields;
  private final ParquetOutput file;
  private int cell;

  ParquetTable(OutputStream out, List<Field> fields) throws IOException {
    this.fields = List.copyOf(fields);
    Types.MessageTypeBuilder schema = Types.buildMessage();
    for (Field field : fields) {
      schema.addField(Types.optional(stored(field.type())).named(field.name()));
    }
    file = new ParquetOutput(out, schema.named("clusters"));
  }

  private static PrimitiveTypeName stored(Type type) {
    return switch (type) {
      case INT -> PrimitiveTypeName.INT32;
      case LONG -> PrimitiveTypeName.INT64;
      case FLOAT -> PrimitiveTypeName.FLOAT;
    };
  }

  @Override
  public void putWhole(long value) {
    if (fields.get(cell).type() == Type.INT) {
      file.column(cell++).write(Math.toIntExact(value), 0, PRESENT);
    } else {
      file.column(cell++).write(value, 0, PRESENT);
    }
  }

  @Override
  public void putFloat(float value) {
    file.column(cell++).write(value, 0, PRESENT);
  }

  @Override
  public void endRow() throws IOException {
    while (cell < fields.size()) {
      file.column(cell++).writeNull(0, 0);
    }
    cell = 0;
    file.endRow();
  }

  @Override
  public void finish() throws IOException {
    file.finish(Map.of("sagitta.formatVersion", "1"));
  }
}
