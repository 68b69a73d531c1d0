package org.sagitta.sink.file.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.support.WriteFailure;

/** The tracks alone, written straight to a device or pipe. Nothing there counts as durable. */
final class StreamOutput implements Output {
  private final Path path;
  private final OutputStream stream;
  private final EventOutput table;

  StreamOutput(Path path, Format format, Selection selection) throws IOException {
    if (format == Format.PARQUET) {
      throw new WriteFailure(path, "Parquet cannot be written event by event; name a plain file");
    }
    this.path = path;
    stream = new FileOutputStream(path.toFile(), /* append= */ true);
    table = format.tracks(stream, selection);
  }

  @Override
  public String destination() {
    return path.toString();
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    WriteFailure.guard(path, () -> table.write(outcome));
  }

  @Override
  public void finish() {
    // Each event has gone out whole.
  }

  @Override
  public OptionalLong durable(String reader) {
    return OptionalLong.empty();
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
