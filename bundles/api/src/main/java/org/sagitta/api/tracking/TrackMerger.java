package org.sagitta.api.tracking;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.sagitta.api.Tracks;

/** Joins segments into tracks and fits them. The service with the highest ranking is used. */
@ConsumerType
public interface TrackMerger {
  /**
   * Returns the tracks of each event of the batch. It is called once for it, on the thread that
   * found the segments, for several batches at once, and leaves closing them to the caller.
   */
  List<Tracks> merge(SectorTracks segments);
}
