package org.sagitta.farm.internal.work;

import org.sagitta.farm.internal.packets.Delivery;

/** An event that the chain has, until its outcome comes back. */
record Ticket(Shift shift, Lane lane, Delivery event, Kind kind, Runnable release) {
  /** What a failure of the event means. */
  enum Kind {
    /** It is being tracked, and may be tried again. */
    TRACKED,
    /** It has been given up, and belongs among the dead letters. */
    GIVEN_UP,
    /** It never had clusters: the feeder could not read it, or the brokers lost it. */
    EMPTY
  }
}
