package org.sagitta.reader.file.internal.table;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sagitta.reader.file.internal.clusters.ColumnPool;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.reader.file.internal.clusters.Contents;
import org.sagitta.reader.file.internal.clusters.Geometry;
import org.sagitta.reader.file.internal.table.TableIndex.Entry;
import org.sagitta.support.input.BadInput;

/**
 * One pass over an indexed table, which hands out its events in order. Where the rows of events are
 * mixed, it gathers as many later events as its memory allows, and leaves the rest to another pass.
 */
public final class TableScan implements Closeable {
  /** The most rows that are held for later events: about 100 MB, or a sixth of the heap. */
  public static final long ROWS_AHEAD = Math.min(1 << 22, Runtime.getRuntime().maxMemory() / 144);

  private final TableIndex index;
  private final ColumnPool pool;
  private final long rowsAhead;
  private final ClusterTable table;
  private final Map<Entry, Draft> drafts = new HashMap<>();
  private long rowsHeld;
  private int wanted;
  private int end = Integer.MAX_VALUE;
  private @Nullable Draft last;
  private @Nullable BadInput broken;

  /** An event whose rows are coming in. */
  private final class Draft {
    final Entry entry;
    final Columns columns = pool.take();
    final TableEvent event = new TableEvent(table, columns);
    long rows;
    @Nullable BadInput fault;

    Draft(Entry entry) {
      this.entry = entry;
    }

    void addRow() {
      try {
        if (rows++ == 0) {
          columns.reserve(entry.rows);
        }
        if (fault == null) {
          event.addRow();
        }
      } catch (BadInput e) {
        fault = e;
      }
    }
  }

  public TableScan(TableIndex index, ColumnPool pool, long rowsAhead) throws IOException {
    this.index = index;
    this.pool = pool;
    this.rowsAhead = rowsAhead;
    table = index.file().open();
    try {
      table.selectAll();
    } catch (BadInput e) {
      broken = e;
    }
  }

  /** Returns whether this pass can still give an event of an index. */
  public boolean reaches(TableIndex other, int place) {
    return index == other && place >= wanted && place < end;
  }

  /**
   * Reads an event that this pass reaches.
   *
   * @param owner takes the columns that the event is in, to give them back to the pool
   */
  public Contents read(int place, Optional<Geometry> geometry, Consumer<Columns> owner) {
    wanted = place;
    Entry entry = index.at(place);
    if (entry.fault != null) {
      throw entry.fault;
    }
    Draft draft = draftOf(entry);
    try {
      while (draft.rows < entry.rows) {
        step();
      }
    } finally {
      drafts.remove(entry);
      rowsHeld -= entry.rows;
      last = null;
      wanted = place + 1;
      owner.accept(draft.columns);
    }
    if (draft.fault != null) {
      throw draft.fault;
    }
    return draft.event.finish(geometry);
  }

  private void step() {
    if (broken != null) {
      throw broken;
    }
    try {
      if (!table.rows().next()) {
        throw new BadInput("the table has changed since its events were counted");
      }
    } catch (BadInput e) {
      broken = e;
      throw e;
    }
    long number;
    try {
      number = table.event();
    } catch (BadInput blamedByTheIndex) {
      return;
    }
    if (last == null || last.entry.number != number) {
      Entry entry = index.find(number);
      last = entry != null && isGathered(entry) ? draftOf(entry) : null;
    }
    if (last != null) {
      last.addRow();
    }
  }

  /** Events first show in their order, so all after one that finds no room are still unseen. */
  private boolean isGathered(Entry entry) {
    if (entry.place < wanted || entry.place >= end || entry.fault != null) {
      return false;
    }
    if (!drafts.containsKey(entry) && rowsHeld - index.at(wanted).rows + entry.rows > rowsAhead) {
      end = entry.place;
    }
    return entry.place < end;
  }

  private Draft draftOf(Entry entry) {
    return drafts.computeIfAbsent(
        entry,
        unseen -> {
          rowsHeld += entry.rows;
          return new Draft(entry);
        });
  }

  @Override
  public void close() throws IOException {
    table.close();
  }
}
