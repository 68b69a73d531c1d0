package org.sagitta.reader.file.internal.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.sagitta.support.Floats;
import org.sagitta.support.input.TableOutput;

/** Writes a table of numbers as text, in which no cell needs quotes. */
final class CsvOutput implements TableOutput {
  private final OutputStream out;
  private final char separator;
  private final int width;
  private final StringBuilder text = new StringBuilder();
  private int cell;

  /** Digits hardly repeat, so a higher level would cost much time and save little. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, CsvFormat.BUFFER_BYTES);
      def.setLevel(Deflater.BEST_SPEED);
    }

    void end() throws IOException {
      finish();
      def.end();
    }
  }

  CsvOutput(OutputStream out, CsvFormat format, List<Field> fields) throws IOException {
    this.out = format.gzipped() ? new QuickGzip(out) : out;
    separator = format.separator();
    width = fields.size();
    fields.forEach(field -> nextCell().append(field.name()));
    endRow();
  }

  private StringBuilder nextCell() {
    return cell++ == 0 ? text : text.append(separator);
  }

  @Override
  public void putWhole(long value) {
    nextCell().append(value);
  }

  @Override
  public void putFloat(float value) {
    nextCell().append(Floats.format(value));
  }

  @Override
  public void endRow() throws IOException {
    while (cell < width) {
      nextCell();
    }
    cell = 0;
    if (text.append('\n').length() > CsvFormat.BUFFER_BYTES) {
      drain();
    }
  }

  private void drain() throws IOException {
    out.write(text.toString().getBytes(US_ASCII));
    text.setLength(0);
  }

  @Override
  public void finish() throws IOException {
    drain();
    if (out instanceof QuickGzip gzip) {
      gzip.end();
    }
  }
}
