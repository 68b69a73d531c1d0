package org.sagitta.reader.file.internal.clusters;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The arrays of released events, for the next ones. Any thread may release an event. */
public final class ColumnPool {
  private final Deque<Columns> idle = new ConcurrentLinkedDeque<>();

  public Columns take() {
    Columns columns = idle.pollFirst();
    return columns == null ? new Columns() : columns.cleared();
  }

  public void give(Columns columns) {
    idle.addFirst(columns);
  }
}
