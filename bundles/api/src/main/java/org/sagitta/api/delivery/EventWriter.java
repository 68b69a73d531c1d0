package org.sagitta.api.delivery;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ProviderType;
import org.sagitta.api.Event;
import org.sagitta.api.Truth;
import org.sagitta.api.settings.Detector;

/** Writes events, with their truth, in the cluster formats that the file reader reads. */
@ProviderType
public interface EventWriter {
  /** Returns the formats, such as "dump" and "csv.gz". Files end so, but "cav1" in "dump". */
  List<String> formats();

  /**
   * Starts writing event.N.FORMAT files into a folder, and their truth into its folder truth. A
   * missing folder is made, and a file of the same name is replaced.
   *
   * @param bz the field in tesla, if it is known; it is stored with the events
   * @throws IllegalArgumentException if there is no such format, or it cannot hold this detector
   */
  Output toFolder(Path folder, String format, Detector detector, OptionalDouble bz)
      throws IOException;

  /**
   * Starts writing one file, in the format that its name ends in. A table takes any number of
   * events, and another format one. A table gets its name with {@link Output#finish}.
   *
   * @throws IllegalArgumentException if there is no such format, or it cannot hold this detector
   */
  Output toFile(Path file, Detector detector) throws IOException;

  /** Where events go. One thread calls it. */
  interface Output extends Closeable {
    /**
     * Writes an event, and does not read its clusters afterwards.
     *
     * @throws IllegalArgumentException if the format cannot hold the event, of which nothing is
     *     written then; others may follow
     */
    void write(Event event, Optional<Truth> truth) throws IOException;

    /** Says that the last event is written. Closing without it discards an unfinished file. */
    void finish() throws IOException;
  }
}
