package org.sagitta.api.farm;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A farm, as any host that reaches its brokers sees it. The service is there once they have
 * answered. Any thread may call, and every call waits for the brokers.
 */
@ProviderType
public interface Farm {
  /** Returns how far the farm has come, and who works in it. */
  FarmStatus status() throws IOException;

  /** Creates a section, or changes the one of that name. */
  void define(Section section) throws IOException;

  /**
   * Removes a section. Its members keep the settings that it gave them.
   *
   * @throws IllegalArgumentException if there is none of that name
   */
  void retire(String section) throws IOException;

  /**
   * Sets some keys of a PID on each present and future member of a section.
   *
   * @throws IllegalArgumentException if there is no such section, or the PID or a key is not one
   *     that may be set this way
   */
  Multicast send(String section, String pid, Map<String, String> values) throws IOException;

  /**
   * Asks the feeder to change some of the tracking settings, for all workers alike. It rejects a
   * change for an event that it has passed. Files that the values name are read by this call.
   *
   * @param fromRun if empty, the run that is being fed
   * @param fromEvent if empty, the first event of that run that is not fed yet
   * @throws IllegalArgumentException naming the key, if a value is refused
   */
  Multicast change(Map<String, String> values, OptionalLong fromRun, OptionalLong fromEvent)
      throws IOException;

  /** Returns the replies to a multicast that have come so far. */
  List<Reply> replies(Multicast multicast) throws IOException;

  /**
   * Sends a reader's events to the farm, from behind the last that the farm has of it, and
   * acknowledges them to the reader as the low-water mark passes them. It outlasts an outage of the
   * brokers.
   *
   * @param stop is asked several times a second whether to end early
   * @return the number of events that this call has fed
   * @throws IOException if the reader breaks, or another feeder takes over
   */
  long feed(Source source, BooleanSupplier stop) throws IOException, InterruptedException;
}
