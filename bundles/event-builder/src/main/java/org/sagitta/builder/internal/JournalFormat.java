package org.sagitta.builder.internal;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.builder.internal.Ledger.Entry;
import org.sagitta.builder.internal.SourceStream.Mark;

/**
 * A {@link Ledger} as bytes: a snapshot, and then each change. A change that a crash has cut short
 * never took effect, and is ignored.
 */
final class JournalFormat {
  private static final int MAGIC_AND_VERSION = 0x53474A31; // SGJ1
  private static final int EVENT = 'E';
  private static final int STRAY = 'S';
  private static final int DURABLE = 'D';

  /** One record. */
  interface Change {
    void writeTo(DataOutput out) throws IOException;
  }

  private final Ledger ledger;

  /** The streams of the snapshot, which changes name by their place here. */
  private List<SourceStream> streams = List.of();

  JournalFormat(Ledger ledger) {
    this.ledger = ledger;
  }

  /** Reads a whole journal into the ledger. */
  void read(DataInputStream in) throws IOException {
    readSnapshot(in);
    readChanges(in);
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

  /** A power failure can leave zeros at the end, which end the changes too. */
  private void readChanges(DataInputStream in) throws IOException {
    try {
      for (int kind = in.read(); kind > 0; kind = in.read()) {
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

  void writeSnapshot(DataOutput out) throws IOException {
    streams = List.copyOf(ledger.streams.values());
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
}
