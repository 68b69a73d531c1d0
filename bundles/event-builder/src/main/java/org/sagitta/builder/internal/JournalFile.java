package org.sagitta.builder.internal;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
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
import org.sagitta.api.fragments.EventKey;
import org.sagitta.builder.internal.Ledger.Entry;
import org.sagitta.builder.internal.SourceStream.Mark;
import org.sagitta.support.AtomicFiles;

/**
 * A {@link Ledger} on the disk: a snapshot, and then each change. A change that a crash has cut
 * short never took effect, and is ignored.
 */
final class JournalFile {
  private static final int MAGIC_AND_VERSION = 0x53474A31; // SGJ1
  private static final int EVENT = 'E';
  private static final int STRAY = 'S';
  private static final int DURABLE = 'D';

  /** Changes are folded into a new snapshot once they outweigh the last one by this much. */
  private static final long SLACK_BYTES = 1 << 20;

  /** One record. */
  interface Change {
    void writeTo(DataOutput out) throws IOException;
  }

  private final Path file;
  private final Ledger ledger;
  private final List<Change> unwritten = new ArrayList<>();
  private @Nullable FileChannel lock;

  /** The streams of the snapshot, which changes name by their place here. */
  private List<SourceStream> streams = List.of();

  /** Null while a new snapshot is due. */
  private @Nullable OutputStream tail;

  private long room;

  JournalFile(Path file, Ledger ledger) {
    this.file = file.toAbsolutePath();
    this.ledger = ledger;
  }

  /** Reads the file into the ledger, if there is one. */
  void load() throws IOException {
    if (!Files.exists(file)) {
      return;
    }
    claim();
    try (var in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
      readSnapshot(in);
      readChanges(in);
    } catch (IOException | IndexOutOfBoundsException e) {
      close();
      throw new IOException(
          file + " cannot be read (" + e + "); without it, events may be tracked twice", e);
    }
  }

  private void readSnapshot(DataInputStream in) throws IOException {
    if (in.readInt() != MAGIC_AND_VERSION) {
      throw new IOException("it is no journal of this version");
    }
    ledger.end = in.readLong();
    for (int count = in.readInt(); count > 0; count--) {
      SourceStream stream = new SourceStream(in.readUTF(), in.readLong());
      stream.settled.addAllBelow(in.readLong());
      ledger.streams.put(stream.source, stream);
    }
    streams = List.copyOf(ledger.streams.values());
  }

  private void readChanges(DataInputStream in) throws IOException {
    try {
      for (int kind = in.read(); kind >= 0; kind = in.read()) {
        switch (kind) {
          case EVENT -> ledger.add(readEvent(in));
          case STRAY -> streams.get(in.readInt()).settle(in.readLong());
          case DURABLE -> ledger.settleUpTo(in.readLong());
          default -> throw new IOException("it has a record of the unknown kind " + kind);
        }
      }
    } catch (EOFException cutShort) {
      return;
    }
  }

  private Entry readEvent(DataInputStream in) throws IOException {
    long position = in.readLong();
    EventKey key = new EventKey(in.readLong(), in.readLong());
    List<Mark> marks = new ArrayList<>();
    for (int count = in.readInt(); count > 0; count--) {
      marks.add(new Mark(streams.get(in.readInt()), in.readLong()));
    }
    return new Entry(position, key, List.copyOf(marks));
  }

  Change event(Entry entry) {
    return out -> {
      out.write(EVENT);
      out.writeLong(entry.position());
      out.writeLong(entry.key().run());
      out.writeLong(entry.key().number());
      List<Mark> marks = entry.marks().stream().filter(ledger::isCurrent).toList();
      out.writeInt(marks.size());
      for (Mark mark : marks) {
        write(mark, out);
      }
    };
  }

  Change stray(Mark mark) {
    return out -> {
      out.write(STRAY);
      write(mark, out);
    };
  }

  Change durable(long position) {
    return out -> {
      out.write(DURABLE);
      out.writeLong(position);
    };
  }

  private void write(Mark mark, DataOutput out) throws IOException {
    out.writeInt(streams.indexOf(mark.stream()));
    out.writeLong(mark.number());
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
      throw new IOException("cannot write " + file + ": " + e.getMessage(), e);
    }
  }

  private void rewrite() throws IOException {
    invalidate();
    claim();
    streams = List.copyOf(ledger.streams.values());
    AtomicFiles.write(file, out -> writeSnapshot(new DataOutputStream(out)));
    room = Files.size(file) + SLACK_BYTES;
    // Unlike a channel, this is not closed by an interrupt of the writing thread.
    tail = new FileOutputStream(file.toFile(), /* append= */ true);
  }

  private void writeSnapshot(DataOutput out) throws IOException {
    out.writeInt(MAGIC_AND_VERSION);
    out.writeLong(ledger.end);
    out.writeInt(streams.size());
    for (SourceStream stream : streams) {
      out.writeUTF(stream.source);
      out.writeLong(stream.id);
      out.writeLong(stream.settled.firstAbsent());
    }
    for (SourceStream stream : streams) {
      for (long number : stream.settled.above()) {
        stray(new Mark(stream, number)).writeTo(out);
      }
    }
    for (Entry entry : ledger.entries.values()) {
      event(entry).writeTo(out);
    }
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
