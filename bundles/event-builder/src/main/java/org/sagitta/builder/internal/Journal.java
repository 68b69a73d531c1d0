package org.sagitta.builder.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.api.fragments.Inlet;
import org.sagitta.builder.internal.Ledger.Entry;
import org.sagitta.builder.internal.SourceStream.Mark;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives each built event its position, and never the same to another. Once a source has numbered
 * its fragments, it also writes down what each event was made of, before the chain gets it. After a
 * crash or an abort the same events are then built at the same positions, from fragments that are
 * sent again, and each sink skips what it has.
 */
final class Journal {
  private static final Logger LOG = LoggerFactory.getLogger(Journal.class);

  private final Ledger ledger = new Ledger();
  private final JournalFormat format = new JournalFormat(ledger);
  private final JournalFile file;
  private boolean opened;
  private boolean closed;

  /** The chain has the events before this position. */
  private long next;

  private long durable = -1;

  Journal(Path path) throws IOException {
    file = new JournalFile(path, format);
    file.load();
  }

  /** Returns whether events are written down. */
  synchronized boolean isKept() {
    return !ledger.streams.isEmpty();
  }

  /** Returns whether an event from one position up to another would have to be built again. */
  synchronized boolean hasEventsBetween(long from, long to) {
    return !ledger.entries.subMap(from, to).isEmpty();
  }

  /** Goes on at a position. */
  synchronized void open(long position) {
    if (!opened || hasEventsBetween(position, Long.MAX_VALUE)) {
      ledger.goBackTo(position);
    }
    opened = true;
    next = position;
    ledger.end = Math.max(ledger.end, position);
  }

  synchronized Optional<Inlet> connect(
      String source, long id, long first, Function<SourceStream, SourceInlet> inlet) {
    if (!opened || closed) {
      return Optional.empty();
    }
    SourceStream stream = ledger.streams.get(source);
    if (stream == null || stream.id != id) {
      if (stream != null) {
        stream.inlet = null;
      }
      stream = new SourceStream(source, id);
      ledger.streams.put(source, stream);
      file.invalidate();
    }
    stream.settled.addAllBelow(first);
    stream.released.addAllBelow(first);
    giveUpWhatCannotCome();
    stream.inlet = inlet.apply(stream);
    return Optional.of(stream.inlet);
  }

  /** A new stream may have other events with the same numbers, which no sink must skip. */
  private void giveUpWhatCannotCome() {
    for (Entry entry : List.copyOf(ledger.entries.tailMap(next).values())) {
      if (!entry.marks().stream().allMatch(ledger::isCurrent)) {
        giveUp(entry);
      }
    }
  }

  /** Returns the event that must be built next, since a sink may have it at its position. */
  synchronized Optional<Entry> due() {
    return Optional.ofNullable(ledger.entries.ceilingEntry(next)).map(Map.Entry::getValue);
  }

  synchronized void giveUp(Entry entry) {
    if (ledger.entries.remove(entry.position()) != null) {
      LOG.error("{} was not sent again, so sinks that lack it have lost it", entry.key());
      file.invalidate();
    }
  }

  /** Returns the position of a built event. Call {@link #flush} before the chain gets it. */
  synchronized long place(EventKey key, Collection<Fragment> parts) {
    long position =
        due().filter(entry -> entry.key().equals(key)).map(Entry::position).orElse(ledger.end);
    List.copyOf(ledger.entries.subMap(next, position).values()).forEach(this::giveUp);
    next = position + 1;
    ledger.end = Math.max(ledger.end, next);
    if (isKept()) {
      List<Mark> marks =
          parts.stream().flatMap(part -> Ticket.of(part).stream()).map(Ticket::mark).toList();
      Entry entry = new Entry(position, key, marks);
      ledger.add(entry);
      file.add(format.event(entry));
      if (position <= durable) {
        acknowledge(durable);
      }
    }
    return position;
  }

  synchronized void flush() throws IOException {
    if (isKept() && !closed) {
      file.flush();
    }
  }

  synchronized void acknowledge(long position) {
    durable = position;
    long upTo = Math.min(position, next - 1);
    ledger.settleUpTo(upTo);
    note(format.durable(upTo));
  }

  synchronized void settleIfWaiting(Mark mark) {
    if (mark.stream().waiting.contains(mark.number())) {
      mark.stream().settle(mark.number());
      if (ledger.isCurrent(mark)) {
        note(format.stray(mark));
      }
    }
  }

  /** A failure here loses nothing, and the next event's reaches the chain. */
  private void note(JournalFormat.Change change) {
    file.add(change);
    try {
      flush();
    } catch (IOException e) {
      LOG.warn("{}", e.getMessage());
    }
  }

  /** Returns when one of these sources last lacked credit: the far future if one still does. */
  synchronized long lastHeld(Collection<String> sources) {
    return inlets(sources).mapToLong(SourceInlet::lastHeld).max().orElse(0);
  }

  synchronized boolean haveEnded(Collection<String> sources) {
    return inlets(sources).filter(inlet -> inlet.ended).count() == sources.size();
  }

  /** Lets the sources begin another run. */
  synchronized void forgetEnds() {
    inlets(ledger.streams.keySet()).forEach(inlet -> inlet.ended = false);
  }

  private Stream<SourceInlet> inlets(Collection<String> sources) {
    return sources.stream()
        .flatMap(source -> Stream.ofNullable(ledger.streams.get(source)))
        .flatMap(stream -> Stream.ofNullable(stream.inlet));
  }

  synchronized void close() {
    closed = true;
    ledger.streams.values().forEach(stream -> stream.inlet = null);
    file.close();
  }
}
