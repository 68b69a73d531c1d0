package org.sagitta.api.delivery;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.annotation.versioning.ConsumerType;

/** A source of events. Its events have positions 0, 1, 2 and so on. */
@ConsumerType
public interface EventReader {
  /** Returns a name that stays the same over restarts, under which sinks keep its position. */
  String name();

  /**
   * Returns whether it gives the same event at a position every time. If so, it is opened at the
   * first position that a sink lacks. If not, it is opened past all that any sink has, so that none
   * skips a new event.
   */
  boolean replays();

  /**
   * Returns the position behind its last event, and so their number if it skips none, where that is
   * known.
   */
  OptionalLong size();

  /** Starts reading at a position. */
  Cursor open(long position) throws IOException;

  /** Starts reading for a run. The chain calls this one, from the thread that will read. */
  default Cursor open(long position, Flow flow) throws IOException {
    return open(position);
  }

  /** One pass over the events. One thread calls {@link #next}; any may acknowledge or close. */
  interface Cursor extends Closeable {
    /**
     * Waits for the next event, and returns nothing at the end. An event that cannot be read is
     * returned as such, and reading goes on after it.
     *
     * @throws IOException if the source itself is broken; the chain then opens it again at this
     *     position
     */
    Optional<Readout> next() throws IOException, InterruptedException;

    /**
     * Returns how many positions lie before the event that {@link #next} has just returned, whose
     * events it cannot give again. The chain counts on past them.
     */
    default long skipped() {
      return 0;
    }

    /** Says that every event up to and including a position is durable in all sinks. */
    void acknowledge(long position);
  }
}
