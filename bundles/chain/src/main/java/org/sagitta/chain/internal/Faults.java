package org.sagitta.chain.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.sagitta.api.Alarms;

/** The chain's own alarms, and the rule that a failed call is repeated until its cause is cured. */
final class Faults {
  static final String SINK = "chain.sink.";
  static final String READER = "chain.reader.";
  static final String NAMESAKE = "chain.namesake.";
  static final String QUARANTINE = "chain.quarantine";
  static final String FAILURES = "chain.failures";
  static final String STALL = "chain.stall";
  static final String RUN = "chain.run";
  private static final long RETRY_MILLIS = 500;

  private final Alarms alarms;
  private final Supplier<ChainConfig> config;
  private final Map<String, String> standing = new TreeMap<>();

  Faults(Alarms alarms, Supplier<ChainConfig> config) {
    this.alarms = alarms;
    this.config = config;
  }

  /** Words a failure. That of input or output is meant for the user as it is. */
  static String describe(Throwable failure) {
    if (failure instanceof UncheckedIOException && failure.getCause() != null) {
      return describe(failure.getCause());
    }
    String message = failure.getMessage();
    // A missing or forbidden file has only its name as the message.
    boolean nameOnly = failure instanceof FileSystemException file && file.getReason() == null;
    return failure instanceof IOException && message != null && !nameOnly
        ? message
        : failure.toString();
  }

  /** Raises an alarm and waits a moment; or throws the failure, where nothing is to be retried. */
  void awaitRetry(String name, Throwable failure) throws IOException, InterruptedException {
    if (!config.get().retry()) {
      if (failure instanceof Error error) {
        throw error;
      }
      throw failure instanceof IOException io ? io : new IOException(describe(failure), failure);
    }
    raise(name, describe(failure));
    Thread.sleep(RETRY_MILLIS);
  }

  synchronized void raise(String name, String message) {
    standing.put(name, message);
    alarms.raise(name, message);
  }

  synchronized void clear(String name) {
    if (standing.remove(name) != null) {
      alarms.clear(name);
    }
  }

  synchronized void clearAll() {
    List.copyOf(standing.keySet()).forEach(this::clear);
  }

  /** Returns whether a fault holds up all events. */
  synchronized boolean pausesTheChain() {
    return standing.keySet().stream()
        .anyMatch(
            name -> name.startsWith(SINK) || name.equals(QUARANTINE) || name.equals(FAILURES));
  }

  /** Returns the faults, less the stall, which is only their effect. */
  synchronized List<String> causes() {
    return standing.entrySet().stream()
        .filter(fault -> !fault.getKey().equals(STALL))
        .map(Map.Entry::getValue)
        .toList();
  }
}
