package org.sagitta.sink.file.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A file that is written as NAME.part, and gets its name only when it is whole on the disk. */
final class StagedFile extends OutputStream {
  private static final Logger LOG = LoggerFactory.getLogger(StagedFile.class);

  private final Path name;
  private final Path target;
  private final Path part;

  /** Unlike a channel, this is not closed by an interrupt of the writing thread. */
  private final RandomAccessFile stream;

  private long bytes;
  private long marked;
  private boolean published;

  StagedFile(Path name) throws WriteFailure {
    this.name = name;
    try {
      target = Links.target(name);
      if (Links.leadsToStream(name) || Files.isDirectory(target)) {
        throw new WriteFailure(name, "it is not a plain file");
      }
      if (Files.exists(target) && !Files.isWritable(target)) {
        throw new WriteFailure(name, "it is write-protected");
      }
      part = target.resolveSibling(target.getFileName() + ".part");
      Files.deleteIfExists(part);
      stream = new RandomAccessFile(part.toFile(), "rw");
    } catch (IOException e) {
      throw WriteFailure.of(name, e);
    }
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  @Override
  public void write(byte[] data, int offset, int length) throws IOException {
    WriteFailure.guard(name, () -> stream.write(data, offset, length));
    bytes += length;
  }

  Path name() {
    return name;
  }

  long bytes() {
    return bytes;
  }

  /** Notes the end of an event. */
  void mark() {
    marked = bytes;
  }

  /** Takes back what was written since the mark. That needs no room on the disk. */
  void rollBack() throws WriteFailure {
    bytes = marked;
    WriteFailure.guard(
        name,
        () -> {
          if (stream.getFD().valid()) {
            stream.setLength(marked);
          }
        });
  }

  /** Brings the content to the disk, once. A network file system is found full only now. */
  void seal() throws WriteFailure {
    WriteFailure.guard(
        name,
        () -> {
          if (stream.getFD().valid()) {
            stream.getFD().sync();
            stream.close();
          }
        });
  }

  /** Gives the sealed file its name, once, in a way that survives a crash. */
  void publish() throws WriteFailure {
    WriteFailure.guard(
        name,
        () -> {
          if (!published) {
            Files.move(part, target, ATOMIC_MOVE);
            published = true;
          }
          syncFolder(target);
        });
  }

  static void syncFolder(Path target) throws IOException {
    if (!target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return; // Windows cannot open a folder.
    }
    // The blocking calls of this channel, unlike those of FileChannel, ignore interrupts.
    try (AsynchronousFileChannel folder = AsynchronousFileChannel.open(Links.folder(target))) {
      folder.force(true);
    }
  }

  /** Removes what has been written, unless it is published. */
  void discard() {
    try (stream) {
      Files.deleteIfExists(part);
    } catch (IOException e) {
      LOG.warn("{} cannot be removed: {}", part, e.toString());
    }
  }
}
