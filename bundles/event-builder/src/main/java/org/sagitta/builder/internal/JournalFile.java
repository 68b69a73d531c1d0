package org.sagitta.builder.internal;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sagitta.builder.internal.JournalFormat.Change;
import org.sagitta.support.AtomicFiles;

/** The file of a journal, which one builder locks, appends to, and now and then writes anew. */
final class JournalFile {
  /** Changes are folded into a new snapshot once they outweigh the last one by this much. */
  private static final long SLACK_BYTES = 1 << 20;

  private final Path file;
  private final JournalFormat format;
  private final List<Change> unwritten = new ArrayList<>();
  private @Nullable FileChannel lock;

  /** Null while a new snapshot is due. */
  private @Nullable OutputStream tail;

  private long room;

  JournalFile(Path file, JournalFormat format) {
    this.file = file.toAbsolutePath();
    this.format = format;
  }

  /** Reads the file into the ledger, if there is one. */
  void load() throws IOException {
    if (!Files.exists(file)) {
      return;
    }
    claim();
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      format.read(in);
    } catch (IOException | IndexOutOfBoundsException e) {
      close();
      throw new IOException(
          file + " cannot be read (" + e + "); without it, events may be tracked twice", e);
    }
  }

  /** Notes a change that the ledger has had, for the next {@link #flush}. */
  void add(Change change) {
    if (tail != null) {
      unwritten.add(change);
    }
  }

  /** Has the next {@link #flush} write a snapshot, for a change that no record describes. */
  void invalidate() {
    OutputStream old = tail;
    tail = null;
    unwritten.clear();
    closeQuietly(old);
  }

  /** Hands the changes to the operating system, which keeps them if this process dies. */
  void flush() throws IOException {
    try {
      if (tail == null || room < 0) {
        rewrite();
      } else {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput out = new DataOutputStream(bytes);
        for (Change change : unwritten) {
          change.writeTo(out);
        }
        unwritten.clear();
        bytes.writeTo(tail);
        room -= bytes.size();
      }
    } catch (IOException e) {
      invalidate();
      throw new IOException("cannot write " + file + ": " + e, e);
    }
  }

  private void rewrite() throws IOException {
    invalidate();
    claim();

    AtomicFiles.write(file, out -> format.writeSnapshot(new DataOutputStream(out)));
    room = Files.size(file) + SLACK_BYTES;
    // Unlike a channel, this is not closed by an interrupt of the writing thread.
    tail = new FileOutputStream(file.toFile(), /* append= */ true);
  }

  private void claim() throws IOException {
    if (lock != null) {
      return;
    }
    Files.createDirectories(file.resolveSibling(""));
    Path name = file.resolveSibling("." + file.getFileName() + ".lock");
    FileChannel channel =
        FileChannel.open(name, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() == null) {
        throw new OverlappingFileLockException();
      }
      lock = channel;
    } catch (OverlappingFileLockException e) {
      channel.close();
      throw new IOException("another event builder uses " + file, e);
    }
  }

  void close() {
    invalidate();
    closeQuietly(lock);
    lock = null;
  }

  private static void closeQuietly(@Nullable Closeable open) {
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException nothingIsBuffered) {
      return;
    }
  }
}
