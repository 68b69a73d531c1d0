package org.sagitta.reader.parquet.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.sagitta.support.input.TableFormat;
import org.sagitta.support.input.TableInput;
import org.sagitta.support.input.TableOutput;

/** The service by which the file reader and writer take Parquet. */
@Component(configurationPolicy = ConfigurationPolicy.IGNORE)
public final class ParquetFormat implements TableFormat {
  @Override
  public TableInput open(Path file, ToIntFunction<List<String>> lacking) throws IOException {
    return new ParquetRows(file);
  }

  @Override
  public TableOutput create(OutputStream out, List<TableOutput.Field> fields) throws IOException {
    return new ParquetTable(out, fields);
  }
}
