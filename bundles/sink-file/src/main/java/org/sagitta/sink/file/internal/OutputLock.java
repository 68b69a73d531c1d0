package org.sagitta.sink.file.internal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes one sink the only writer of a path. Its unfinished files can therefore have fixed names,
 * and those that a crash left are reused instead of piling up.
 */
final class OutputLock implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(OutputLock.class);

  private final Path file;
  private final FileChannel channel;

  /** Claims a path, and makes its folder if there is none. */
  OutputLock(Path output) throws IOException {
    Path folder = Links.folder(output);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    file = folder.resolve("." + output.getFileName() + ".lock");
    channel = FileChannel.open(file, CREATE, WRITE);
    if (isTaken()) {
      channel.close();
      throw new WriteFailure(output, "another run or sink is writing it");
    }
  }

  private boolean isTaken() {
    try {
      return channel.tryLock() == null;
    } catch (OverlappingFileLockException byThisProcess) {
      return true;
    } catch (IOException noLocksOnThisFileSystem) {
      LOG.warn("{} cannot be locked, so a second writer would go unnoticed", file);
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
    }
  }
}
