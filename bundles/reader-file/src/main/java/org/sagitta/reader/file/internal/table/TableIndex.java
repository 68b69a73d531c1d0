package org.sagitta.reader.file.internal.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.support.input.BadInput;

/**
 * The events of a table with an event column, in the order of their first rows. It takes a pass of
 * its own, since only the end of a table shows that no more rows of an event will come.
 */
public final class TableIndex {
  /** Also ends a table whose event column in truth counts its rows. A small heap takes fewer. */
  private static final long MAX_EVENTS = Math.min(1 << 20, Runtime.getRuntime().maxMemory() >> 10);

  /** Ends a table whose rows have no readable event number. */
  private static final int MAX_STRAY_ROWS = 1 << 16;

  /** What is known of an event before it is read. */
  static final class Entry {
    final int place;
    final long number;
    long rows;
    @Nullable BadInput fault;

    Entry(int place, long number) {
      this.place = place;
      this.number = number;
    }

    void fail(BadInput cause) {
      fault = fault == null ? cause : fault;
    }
  }

  private final TableFile file;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<Long, Entry> byNumber = new HashMap<>();
  private @Nullable Entry last;
  private @Nullable BadInput stray;
  private int strayRows;
  private boolean grouped = true;

  private TableIndex(TableFile file) {
    this.file = file;
  }

  /** Indexes a table. With no event in it, it is one event, whose reading will name any fault. */
  public static Optional<TableIndex> of(TableFile file) {
    TableIndex index = new TableIndex(file);
    try (ClusterTable table = file.open()) {
      if (table.hasEvents()) {
        index.scan(table);
      }
    } catch (IOException | BadInput leftToTheReading) {
      return Optional.empty();
    }
    return index.entries.isEmpty() ? Optional.empty() : Optional.of(index);
  }

  private void scan(ClusterTable table) {
    table.selectEvents();
    try {
      while (table.rows().next()) {
        count(table);
      }
    } catch (BadInput broken) {
      // The rest of the table is lost. Where events lie one after another, it had only later ones.
      int firstHit = grouped && !table.rows().isCorrupt() ? Math.max(0, entries.size() - 1) : 0;
      BadInput cause = new BadInput(broken.reason() + "; the table is not read beyond that");
      entries.subList(firstHit, entries.size()).forEach(entry -> entry.fail(cause));
      if (last != null) {
        last.fault = cause;
      }
    }
  }

  private void count(ClusterTable table) {
    long number;
    try {
      number = table.event();
    } catch (BadInput unreadable) {
      if (++strayRows > MAX_STRAY_ROWS) {
        throw stray == null ? unreadable : stray;
      }
      // The row may belong to the event before it or to the one after it, so both fail.
      stray = stray == null ? unreadable : stray;
      if (last != null) {
        last.fail(stray);
      }
      return;
    }
    Entry entry = last != null && last.number == number ? last : enter(number, table);
    if (stray != null) {
      entry.fail(stray);
      stray = null;
    }
    Columns.checkLimit(++entry.rows);
  }

  private Entry enter(long number, ClusterTable table) {
    Entry entry = byNumber.get(number);
    if (entry != null) {
      grouped = false;
    } else if (entries.size() == MAX_EVENTS) {
      // One refusal stands for them all.
      entries.subList(1, entries.size()).clear();
      last = entries.get(0);
      throw table
          .rows()
          .refusal(table.layout().event(), "has more than " + MAX_EVENTS + " different values");
    } else {
      entry = new Entry(entries.size(), number);
      entries.add(entry);
      byNumber.put(number, entry);
    }
    last = entry;
    return entry;
  }

  TableFile file() {
    return file;
  }

  public int size() {
    return entries.size();
  }

  /** Returns the number of the event at a place. */
  public long number(int place) {
    return entries.get(place).number;
  }

  Entry at(int place) {
    return entries.get(place);
  }

  @Nullable Entry find(long number) {
    return byNumber.get(number);
  }
}
