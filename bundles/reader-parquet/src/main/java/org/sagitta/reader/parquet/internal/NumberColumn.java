package org.sagitta.reader.parquet.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import org.sagitta.support.input.BadInput;

/** One column of numbers of any type, and its value in the current row. */
final class NumberColumn {
  private static final int MAX_DECIMAL_SCALE = 100;

  boolean isNull;
  double value;

  /** The value with all its bits, if it is a signed or small 64-bit integer; or else 0. */
  long exact;

  private final ColumnDescriptor descriptor;
  private final int present;
  private final ToDoubleFunction<ColumnReader> decoder;
  private @Nullable ColumnReader reader;

  NumberColumn(MessageType schema, int field) {
    Type type = schema.getType(field);
    if (!type.isPrimitive() || type.isRepetition(Type.Repetition.REPEATED)) {
      throw refusal(type, "holds lists or records; save one row for each cluster");
    }
    descriptor = schema.getColumnDescription(new String[] {type.getName()});
    present = descriptor.getMaxDefinitionLevel();
    decoder = decoder(type.asPrimitiveType());
  }

  private ToDoubleFunction<ColumnReader> decoder(PrimitiveType type) {
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    if (meaning instanceof DecimalLogicalTypeAnnotation decimal
        && decimal.getScale() <= MAX_DECIMAL_SCALE) {
      PrimitiveTypeName stored = type.getPrimitiveTypeName();
      return from -> new BigDecimal(unscaled(from, stored), decimal.getScale()).doubleValue();
    }
    boolean unsigned = meaning instanceof IntLogicalTypeAnnotation whole && !whole.isSigned();
    return switch (type.getPrimitiveTypeName()) {
      case FLOAT -> ColumnReader::getFloat;
      case DOUBLE -> ColumnReader::getDouble;
      case INT32 ->
          unsigned
              ? from -> (double) Integer.toUnsignedLong(from.getInteger())
              : ColumnReader::getInteger;
      case INT64 -> from -> keep(from.getLong(), unsigned);
      default -> throw refusal(type, "holds no integers, floats, doubles or decimals");
    };
  }

  private static BigInteger unscaled(ColumnReader from, PrimitiveTypeName stored) {
    return switch (stored) {
      case INT32 -> BigInteger.valueOf(from.getInteger());
      case INT64 -> BigInteger.valueOf(from.getLong());
      default -> new BigInteger(from.getBinary().getBytes());
    };
  }

  private double keep(long bits, boolean unsigned) {
    boolean overflows = unsigned && bits < 0;
    exact = overflows ? 0 : bits;
    return overflows ? 0x1p64 + (double) bits : (double) bits;
  }

  private static BadInput refusal(Type type, String cause) {
    return new BadInput(ParquetRows.SCHEMA, "the column " + type.getName() + " " + cause);
  }

  void start(PageReadStore rowGroup) {
    PageReader pages = rowGroup.getPageReader(descriptor);
    if (pages.getTotalValueCount() != rowGroup.getRowCount()) {
      throw new IllegalArgumentException(
          "%s values for %s rows".formatted(pages.getTotalValueCount(), rowGroup.getRowCount()));
    }
    reader = new ColumnReaderImpl(descriptor, pages, new PrimitiveConverter() {}, null);
  }

  void advance() {
    ColumnReader from = Objects.requireNonNull(reader);
    isNull = from.getCurrentDefinitionLevel() < present;
    if (!isNull) {
      value = decoder.applyAsDouble(from);
    }
    from.consume();
  }
}
