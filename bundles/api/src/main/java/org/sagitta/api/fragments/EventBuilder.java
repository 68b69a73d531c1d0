package org.sagitta.api.fragments;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Matches fragments, which arrive in any order, with consumers. A fragment goes to the oldest wait
 * that selects it, or is kept; a wait takes the oldest kept fragment that it selects. During a run
 * the chain is such a consumer, of every fragment. Any thread may call.
 */
@ProviderType
public interface EventBuilder {
  /** Returns the name that its settings give it. */
  String label();

  /**
   * Hands over a fragment. The call blocks while nobody awaits it and its source's budget is used
   * up. If it throws, the fragment is still the caller's, and is not released.
   *
   * @throws IllegalArgumentException if the source is not one of those expected
   * @throws IllegalStateException if the builder has stopped
   */
  void put(Fragment fragment) throws InterruptedException;

  /**
   * Connects a source that can send its fragments again, and closes its earlier inlet. It returns
   * nothing until the chain has begun to read, since only the sinks know where to go on.
   *
   * @param stream names the source's numbering; a new one starts afresh
   * @param first the lowest number that the source can still send
   * @throws IllegalArgumentException if the source is not one of those expected
   */
  Optional<Inlet> connect(String source, long stream, long first);

  /** Starts a wait for one fragment, and returns at once. */
  Receipt receive(Selector selector);

  /** Describes the kept fragment that {@link #receive} would take, and leaves it there. */
  Optional<Envelope> probe(Selector selector);

  /** Returns the counts, and at most so many entries of each queue. */
  BuilderStatus status(int entries);
}
