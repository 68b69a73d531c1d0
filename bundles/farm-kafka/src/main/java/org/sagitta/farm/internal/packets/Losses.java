package org.sagitta.farm.internal.packets;

import java.io.IOException;
import java.util.List;
import org.sagitta.api.EventId;

/** What a {@link LaneReader} needs to know once the brokers have deleted unread records. */
public interface Losses {
  /**
   * A promise about a lane.
   *
   * @param position all of the lane's parcels before this were written before the offset
   */
  record Horizon(long position, long offset) {}

  /** Returns the lane's present horizon. */
  Horizon horizon(int lane) throws IOException;

  /** Raises the alarm for the events at some ascending positions, and returns their identities. */
  List<EventId> report(List<Long> positions) throws IOException;
}
