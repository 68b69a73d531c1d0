package org.sagitta.sink.file.internal;

import java.io.IOException;
import org.sagitta.api.delivery.Outcome;

/** Turns events into the bytes of one file. */
interface EventOutput {
  /** Adds an event. If that fails, the caller cuts the file back to the event before. */
  void write(Outcome outcome) throws IOException;

  /**
   * Writes what earlier events have left in memory. A format that cannot take an event back fails
   * only here, and may be asked again.
   */
  default void catchUp() throws IOException {}

  /** Ends the file. After a failure this can be called again. */
  default void end() throws IOException {}

  /** Returns about how many bytes the file will get of what is still in memory. */
  default long bytesBehind() {
    return 0;
  }
}
