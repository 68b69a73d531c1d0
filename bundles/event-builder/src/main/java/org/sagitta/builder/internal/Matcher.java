package org.sagitta.builder.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.sagitta.api.fragments.Envelope;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.api.fragments.QueueStatus;
import org.sagitta.api.fragments.Selector;

/** The two queues, of fragments that nobody awaits and of waits that no fragment has met. */
final class Matcher {
  /**
   * One wait. Its result is completed under the matcher's lock, so no foreign code may hang on it.
   */
  record Wait(Selector selector, CompletableFuture<Arrival> result) {}

  record Status(
      QueueStatus<Envelope> kept, QueueStatus<Selector> awaited, Map<String, Long> bytes) {}

  private final MatchQueue<Arrival> kept = new MatchQueue<>();
  private final MatchQueue<Wait> awaited = new MatchQueue<>();
  private final Map<String, Long> bytesBySource = new HashMap<>();
  private final Map<String, Long> heldUntil = new HashMap<>();
  private final LongSupplier budget;
  private final LongSupplier clock;
  private boolean closed;

  /** Takes the most bytes that each source may have kept, and the clock of the time-outs. */
  Matcher(LongSupplier budget, LongSupplier clock) {
    this.budget = budget;
    this.clock = clock;
  }

  /**
   * Gives a fragment to a wait, or keeps it once there is room. One that is awaited needs no room,
   * so a full source can always complete the event that is being built.
   *
   * @return false, without taking the fragment, if its duplicate is kept
   */
  synchronized boolean put(Fragment fragment) throws InterruptedException {
    Envelope envelope = fragment.envelope();
    while (!closed && needsRoom(envelope)) {
      heldUntil.put(envelope.source(), Long.MAX_VALUE);
      try {
        wait();
      } finally {
        heldUntil.put(envelope.source(), clock.getAsLong());
      }
    }
    return putNow(fragment);
  }

  private boolean needsRoom(Envelope envelope) {
    long held = bytesBySource.getOrDefault(envelope.source(), 0L);
    return held > 0
        && held + envelope.bytes() > budget.getAsLong()
        && awaited.oldest(MatchQueue.selectorsOf(envelope)).isEmpty()
        && !isKept(envelope);
  }

  private boolean isKept(Envelope envelope) {
    return probe(new Selector(envelope.event(), envelope.source())).isPresent();
  }

  /** Does the same for a source that keeps to its budget by credit, and so never waits. */
  synchronized boolean putNow(Fragment fragment) {
    if (closed) {
      throw new IllegalStateException("the event builder has stopped");
    }
    Envelope envelope = fragment.envelope();
    List<Selector> selectors = MatchQueue.selectorsOf(envelope);
    Arrival arrival = new Arrival(fragment, envelope, clock.getAsLong());
    Optional<Wait> wait = awaited.oldest(selectors);
    if (wait.isPresent()) {
      awaited.remove(wait.get());
      wait.get().result().complete(arrival);
    } else if (isKept(envelope)) {
      return false;
    } else {
      kept.add(arrival, selectors);
      bytesBySource.merge(envelope.source(), envelope.bytes(), Long::sum);
    }
    return true;
  }

  synchronized Wait receive(Selector selector) {
    Wait wait = new Wait(selector, new CompletableFuture<>());
    Optional<Arrival> found = probe(selector);
    if (found.isPresent()) {
      Envelope envelope = found.get().envelope();
      kept.remove(found.get());
      bytesBySource.merge(envelope.source(), -envelope.bytes(), Long::sum);
      wait.result().complete(found.get());
    } else if (closed) {
      wait.result().cancel(false);
    } else {
      awaited.add(wait, List.of(selector));
    }
    notifyAll();
    return wait;
  }

  synchronized Optional<Arrival> probe(Selector selector) {
    return kept.oldest(List.of(selector));
  }

  /** Returns when one of these sources last waited for room: the far future if one still does. */
  synchronized long lastHeld(List<String> sources) {
    return sources.stream().mapToLong(source -> heldUntil.getOrDefault(source, 0L)).max().orElse(0);
  }

  /** Withdraws a wait, and returns false if it has ended already. */
  synchronized boolean cancel(Wait wait) {
    return awaited.remove(wait) && wait.result().cancel(false);
  }

  /** Gives up the kept fragments that their sources can send again. */
  synchronized List<Fragment> dropResendable() {
    List<Fragment> dropped = new ArrayList<>();
    for (Arrival arrival : kept.drain()) {
      Envelope envelope = arrival.envelope();
      if (Ticket.of(arrival.fragment()).isPresent()) {
        bytesBySource.merge(envelope.source(), -envelope.bytes(), Long::sum);
        dropped.add(arrival.fragment());
      } else {
        kept.add(arrival, MatchQueue.selectorsOf(envelope));
      }
    }
    return dropped;
  }

  /** Lets the sources that wait for room look at the budget again. */
  synchronized void budgetChanged() {
    notifyAll();
  }

  /** Turns away the sources, cancels the waits, and returns the fragments that were kept. */
  synchronized List<Arrival> close() {
    closed = true;
    notifyAll();
    awaited.drain().forEach(wait -> wait.result().cancel(false));
    bytesBySource.clear();
    return kept.drain();
  }

  synchronized boolean isClosed() {
    return closed;
  }

  synchronized Status status(int listed) {
    long bytes = bytesBySource.values().stream().mapToLong(Long::longValue).sum();
    return new Status(
        kept.status(listed, bytes, Arrival::envelope),
        awaited.status(listed, 0, Wait::selector),
        Map.copyOf(bytesBySource));
  }
}
