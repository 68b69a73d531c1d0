package org.sagitta.farm.internal.packets;

import org.sagitta.api.EventId;

/** What a lane has at one position. */
public sealed interface Delivery {
  /** Returns the position. */
  long position();

  /** Returns the offset at which to read on for the lane's next position. */
  long nextOffset();

  /** Returns the memory that it holds. */
  long bytes();

  /** A whole parcel. */
  record Arrived(Parcel parcel, long nextOffset) implements Delivery {
    @Override
    public long position() {
      return parcel.position();
    }

    @Override
    public long bytes() {
      return parcel.bytes().limit();
    }
  }

  /** An event, or its result, that the brokers deleted before it was read. */
  record Lost(long position, EventId id, long nextOffset) implements Delivery {
    @Override
    public long bytes() {
      return 0;
    }
  }
}
