package org.sagitta.reader.file.internal.table;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.TableFormat;
import org.sagitta.support.input.TableInput;
import org.sagitta.support.input.TableOutput;

/**
 * Tables as text.
 *
 * @param separator the one to write; that of a table to read is found from its header
 */
public record CsvFormat(char separator, boolean gzipped) implements TableFormat {
  static final int BUFFER_BYTES = 1 << 16;

  @Override
  public TableInput open(Path file, ToIntFunction<List<String>> lacking) throws IOException {
    // FileInputStream's own readNBytes seeks, which a pipe cannot.
    InputStream text = new BufferedInputStream(new FileInputStream(file.toFile()));
    try {
      text = gzipped ? new GZIPInputStream(text, BUFFER_BYTES) : text;
      return new CsvInput(text, lacking);
    } catch (IOException e) {
      text.close();
      throw new BadInput("in the first 64 KiB of text", cause(e));
    } catch (BadInput e) {
      text.close();
      throw e;
    }
  }

  @Override
  public TableOutput create(OutputStream out, List<TableOutput.Field> fields) throws IOException {
    return new CsvOutput(out, this, fields);
  }

  /** Returns why the text of a table could not be had. */
  static String cause(IOException e) {
    if (e instanceof EOFException) {
      return "the gzip file is truncated";
    }
    return (e instanceof ZipException ? "the gzip file is corrupt: " : "") + e.getMessage();
  }
}
