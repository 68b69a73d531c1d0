package org.sagitta.reader.parquet.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import org.sagitta.parquet.ParquetInput;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.TableInput;

/**
 * The rows of a Parquet file, counted from 0 as pandas does. Only the selected columns are read.
 * The library meets a damaged file with any exception, or by asking for more memory than there is.
 */
final class ParquetRows implements TableInput {
  static final String SCHEMA = "the schema";

  /** Nulls pack so well that a small file could have endless rows of them. */
  private static final int MAX_EMPTY_ROWS = 1 << 24;

  private static final int MAX_SHOWN = 160;

  private final ParquetFileReader file;
  private final MessageType schema;
  private final long fileBytes;
  private final @Nullable NumberColumn[] byCell;
  private NumberColumn[] selected = {};
  private int nextGroup;
  private long leftInGroup;
  private long position = -1;

  ParquetRows(Path path) throws IOException {
    fileBytes = Files.size(path);
    try {
      file = ParquetInput.open(path);
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      throw new BadInput(
          "the footer", "this is no Parquet file, or it is truncated or damaged: " + describe(e));
    }
    schema = file.getFileMetaData().getSchema();
    byCell = new NumberColumn[schema.getFieldCount()];
  }

  @Override
  public List<String> headings() {
    return schema.getFields().stream().map(Type::getName).toList();
  }

  @Override
  public String headerPlace() {
    return SCHEMA;
  }

  @Override
  public void select(int... cells) {
    for (int cell : cells) {
      byCell[cell] = new NumberColumn(schema, cell);
    }
    selected = Arrays.stream(cells).mapToObj(this::column).toArray(NumberColumn[]::new);
    file.setRequestedSchema(
        new MessageType(
            schema.getName(), Arrays.stream(cells).sorted().mapToObj(schema::getType).toList()));
  }

  private NumberColumn column(int cell) {
    return Objects.requireNonNull(byCell[cell]);
  }

  @Override
  public boolean next() {
    try {
      for (int empty = 0; empty < MAX_EMPTY_ROWS; empty++) {
        position++;
        if (leftInGroup <= 0 && !startGroup()) {
          return false;
        }
        leftInGroup--;
        boolean hasValue = false;
        for (NumberColumn column : selected) {
          column.advance();
          hasValue |= !column.isNull;
        }
        if (hasValue) {
          return true;
        }
      }
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      throw new BadInput("row " + position, "the Parquet file cannot be read: " + describe(e));
    }
    throw new BadInput("row " + position, "more than " + MAX_EMPTY_ROWS + " rows are empty");
  }

  private boolean startGroup() throws IOException {
    List<BlockMetaData> groups = file.getRowGroups();
    while (nextGroup < groups.size() && groups.get(nextGroup).getRowCount() == 0) {
      nextGroup++;
    }
    if (nextGroup == groups.size()) {
      return false;
    }
    for (ColumnChunkMetaData chunk : groups.get(nextGroup).getColumns()) {
      if (chunk.getTotalSize() < 0 || chunk.getTotalSize() > fileBytes - chunk.getStartingPos()) {
        throw new IOException("a column reaches past the end of the file");
      }
    }
    PageReadStore rowGroup = file.readRowGroup(nextGroup++);
    for (NumberColumn column : selected) {
      column.start(rowGroup);
    }
    leftInGroup = rowGroup.getRowCount();
    return true;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "a size in it is wrong, or too large for the Java heap";
    }
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String text = Objects.requireNonNullElse(root.getMessage(), "its structure is broken");
    // The library names a file by the address of an object.
    String plain = text.replaceAll("\\S+@\\p{XDigit}+", "it").replaceAll("\\p{Cc}+", " ");
    return plain.length() > MAX_SHOWN ? plain.substring(0, MAX_SHOWN) + "..." : plain;
  }

  @Override
  public boolean isCorrupt() {
    return false;
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public String positionName() {
    return "row";
  }

  @Override
  public boolean isEmpty(int cell) {
    return column(cell).isNull;
  }

  @Override
  public double number(int cell) {
    if (isEmpty(cell)) {
      throw refusal(cell, "is empty");
    }
    return column(cell).value;
  }

  @Override
  public long largeWhole(int cell) {
    if (column(cell).exact == 0) {
      throw refusal(cell, number(cell) + " is out of range");
    }
    return column(cell).exact;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
