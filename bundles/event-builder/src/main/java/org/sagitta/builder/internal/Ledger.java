package org.sagitta.builder.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.builder.internal.SourceStream.Mark;

/**
 * What must outlast a crash: the settled fragments, and those of each event that is not durable.
 */
final class Ledger {
  /** An event that the chain was given. */
  record Entry(long position, EventKey key, List<Mark> marks) {}

  /** Each source's latest stream. */
  final Map<String, SourceStream> streams = new LinkedHashMap<>();

  final NavigableMap<Long, Entry> entries = new TreeMap<>();

  /** The first position that no event has had. */
  long end;

  boolean isCurrent(Mark mark) {
    return streams.get(mark.stream().source) == mark.stream();
  }

  void add(Entry entry) {
    entries.put(entry.position(), entry);
    end = Math.max(end, entry.position() + 1);
    release(entry);
  }

  void settleUpTo(long position) {
    Map<Long, Entry> durable = entries.headMap(position, true);
    for (Entry entry : durable.values()) {
      entry.marks().forEach(mark -> mark.stream().settle(mark.number()));
    }
    durable.clear();
  }

  /** Has the fragments of the events from a position on sent again, through new inlets. */
  void goBackTo(long position) {
    for (SourceStream stream : streams.values()) {
      stream.inlet = null;
      stream.released = stream.settled.copy();
    }
    entries.headMap(position).values().forEach(Ledger::release);
  }

  private static void release(Entry entry) {
    entry.marks().forEach(mark -> mark.stream().release(mark.number()));
  }
}
