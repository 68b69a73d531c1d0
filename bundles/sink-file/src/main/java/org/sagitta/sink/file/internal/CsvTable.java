package org.sagitta.sink.file.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.util.regex.Pattern;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.support.Floats;

/** Writes a table as CSV, each event whole. Integers cost no object. */
final class CsvTable implements EventOutput, Cells {
  /** More than any number takes, with the comma behind it. */
  private static final int CELL_BYTES = 32;

  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}+");
  private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@]");

  private final OutputStream stream;
  private final Table<?> table;
  private final byte[] buffer = new byte[1 << 16];
  private int used;
  private boolean started;

  CsvTable(OutputStream stream, Table<?> table) {
    this.stream = stream;
    this.table = table;
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    used = 0;
    if (!started) {
      for (Column<?> column : table.columns()) {
        text(column.name());
      }
      endRow();
      flush();
      started = true;
    }
    table.write(outcome, this);
    flush();
  }

  @Override
  public void int32(int value) throws IOException {
    makeRoom();
    used = NumberOutput.outputInt(value, buffer, used);
    buffer[used++] = ',';
  }

  @Override
  public void int64(long value) throws IOException {
    makeRoom();
    used = NumberOutput.outputLong(value, buffer, used);
    buffer[used++] = ',';
  }

  @Override
  public void float32(float value) throws IOException {
    makeRoom();
    used = Floats.format(value, buffer, used);
    buffer[used++] = ',';
  }

  /** Keeps foreign text on one line, and keeps a spreadsheet from running it as a formula. */
  @Override
  public void text(String value) throws IOException {
    String line = CONTROL.matcher(value).replaceAll(" ");
    String cell = FORMULA.matcher(line).lookingAt() ? "'" + line : line;
    if (cell.contains(",") || cell.contains("\"")) {
      cell = '"' + cell.replace("\"", "\"\"") + '"';
    }
    for (byte next : (cell + ",").getBytes(UTF_8)) {
      makeRoom();
      buffer[used++] = next;
    }
  }

  @Override
  public void ids(IntBuffer values) throws IOException {
    if (!values.hasRemaining()) {
      absent();
    }
    for (int index = values.position(); index < values.limit(); index++) {
      int32(values.get(index));
      buffer[used - 1] = ' ';
    }
    buffer[used - 1] = ',';
  }

  @Override
  public void absent() throws IOException {
    makeRoom();
    buffer[used++] = ',';
  }

  @Override
  public void endRow() {
    buffer[used - 1] = '\n';
  }

  private void makeRoom() throws IOException {
    if (used > buffer.length - CELL_BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    stream.write(buffer, 0, used);
    used = 0;
  }
}
