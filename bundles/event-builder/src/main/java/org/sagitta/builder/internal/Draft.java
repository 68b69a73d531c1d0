package org.sagitta.builder.internal;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.sagitta.api.Clusters;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.support.Pool;

/** The event that is being built. */
final class Draft {
  private final Arrival first;
  private final long begun;
  private final Map<String, Fragment> parts = new TreeMap<>();
  private int size;

  /** Begins with the event's first fragment, at a time on the {@link RunClock}. */
  Draft(Arrival first, long begun) {
    this.first = first;
    this.begun = begun;
    add(first.fragment());
  }

  EventKey key() {
    return first.envelope().event();
  }

  /**
   * Returns when its time-out began: with its first fragment, or later if the builder itself held
   * up a missing source since. That may be held for good by later events, hence the bound.
   */
  long waitingSince(long sourcesLastHeld) {
    return Math.min(Math.max(first.nanos(), sourcesLastHeld), begun);
  }

  boolean has(String source) {
    return parts.containsKey(source);
  }

  Set<String> sources() {
    return parts.keySet();
  }

  Collection<Fragment> parts() {
    return parts.values();
  }

  List<String> missing(Set<String> expected) {
    return expected.stream().filter(source -> !has(source)).toList();
  }

  /** Returns why a fragment cannot become part of this event, if so. */
  Optional<String> objection(Fragment fragment) {
    if (fragment.clusters().frame() != first.fragment().clusters().frame()) {
      return Optional.of("its frame is not that of the event's first fragment");
    }
    return size + fragment.clusters().size() > Clusters.MAX_SIZE
        ? Optional.of("its event would have over " + Clusters.MAX_SIZE + " clusters")
        : Optional.empty();
  }

  void add(Fragment fragment) {
    parts.put(fragment.source(), fragment);
    size += fragment.clusters().size();
  }

  /** Copies the parts into one event, in the order of their sources' names, and releases them. */
  Built finish(long position, String builder, List<String> missing, Pool<Columns> pool) {
    int count = size;
    Columns columns = pool.take(count);
    NavigableMap<Integer, String> starts = new TreeMap<>();
    int to = 0;
    for (Fragment part : parts.values()) {
      starts.put(to, part.source());
      columns.put(to, part.clusters());
      to += part.clusters().size();
    }
    parts.values().forEach(Strays::release);
    AtomicInteger holders = new AtomicInteger(1);
    Runnable release =
        () -> {
          if (holders.decrementAndGet() == 0) {
            pool.give(columns, count);
          }
        };
    Clusters clusters = columns.view(first.fragment().clusters().frame(), count);
    return new Built(
        position,
        new Readout.Complete(
            first.fragment().id(),
            builder,
            clusters,
            index -> place(starts, index),
            release,
            missing),
        parts.values().stream().allMatch(part -> Ticket.of(part).isPresent()),
        holders);
  }

  private static String place(NavigableMap<Integer, String> starts, int index) {
    Map.Entry<Integer, String> start = Objects.requireNonNull(starts.floorEntry(index));
    return "cluster " + (index - start.getKey()) + " of " + start.getValue();
  }
}
