package org.sagitta.support;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Writes files so that a crash leaves either the old content or all of the new. */
public final class AtomicFiles {
  /** What goes into a file. */
  public interface Content {
    /** Writes it, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** A hidden file that is being written. Closing it deletes it, unless it has been published. */
  public static final class Draft implements Closeable {
    private final Path target;
    private final Path part;
    private final FileOutputStream stream;
    private final OutputStream buffered;

    /** Starts the draft of a plain file. A missing folder is made, and a link is followed. */
    public Draft(Path file) throws WriteFailure {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new WriteFailure(file, "it is not a plain file");
      }
      try {
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        part = target.resolveSibling("." + target.getFileName() + ".part");
        Files.createDirectories(Objects.requireNonNull(part.getParent()));
        stream = new FileOutputStream(part.toFile());
      } catch (IOException e) {
        throw WriteFailure.of(file, e);
      }
      buffered = new BufferedOutputStream(stream, 1 << 16);
    }

    /** Returns the stream to write to. */
    public OutputStream out() {
      return buffered;
    }

    /** Brings the draft to the disk, and gives it the file's name. */
    public void publish() throws IOException {
      buffered.flush();
      stream.getFD().sync();
      stream.close();
      Files.move(part, target, ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
      try (stream) {
        Files.deleteIfExists(part);
      }
    }
  }

  private AtomicFiles() {}

  /** Writes a hidden file, brings it to the disk and renames it. A missing folder is made. */
  public static void write(Path file, Content content) throws WriteFailure {
    try (Draft draft = new Draft(file)) {
      content.writeTo(draft.out());
      draft.publish();
    } catch (IOException e) {
      throw WriteFailure.of(file, e);
    }
  }
}
