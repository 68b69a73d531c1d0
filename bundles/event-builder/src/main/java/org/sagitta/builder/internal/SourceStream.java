package org.sagitta.builder.internal;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where each numbered fragment of one source is. The {@link Journal}'s lock guards it. */
final class SourceStream {
  /** One of its fragments. */
  record Mark(SourceStream stream, long number) {}

  final String source;
  final long id;

  /** Those that wait in the builder. */
  final Set<Long> waiting = new HashSet<>();

  /** Those that are durable in all sinks, or need not be: strays. */
  final Numbers settled = new Numbers();

  /** Those that are settled, or in an event that the chain has. */
  Numbers released = new Numbers();

  @Nullable SourceInlet inlet;

  SourceStream(String source, long id) {
    this.source = source;
    this.id = id;
  }

  boolean hasHad(long number) {
    return released.contains(number) || waiting.contains(number);
  }

  void release(long number) {
    waiting.remove(number);
    released.add(number);
    if (inlet != null) {
      inlet.returnCredit();
    }
  }

  void settle(long number) {
    settled.add(number);
    release(number);
  }
}
