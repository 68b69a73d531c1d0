package org.sagitta.monitor.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The events that a page can step through, by position. Any thread may call. */
interface EventShelf {
  /**
   * The positions that can be asked for, ends included.
   *
   * @param last below first while there is none; null where only reading will tell
   * @param live whether new events come, and old ones go
   */
  record Contents(long first, @Nullable Long last, boolean live) {}

  Contents contents();

  /** Returns an {@link EventPacket}, or else the reason that there is none. */
  Reply event(long position) throws IOException, InterruptedException;

  /** Answers the requests of the event page: for the contents, for an event, or for a file. */
  default Reply serve(String path) throws IOException, InterruptedException {
    if (path.equals("/events")) {
      return Reply.json(contents());
    }
    return path.matches("/events/\\d{1,18}")
        ? event(Long.parseLong(path.substring("/events/".length())))
        : Assets.get(path);
  }
}
