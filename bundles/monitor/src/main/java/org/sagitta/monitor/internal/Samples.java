package org.sagitta.monitor.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;

/**
 * The newest of the events that were sampled from a chain. A sample costs a copy of the event's
 * clusters, so after the first one they are taken only while a page asks for them.
 */
final class Samples implements TrackSink, EventShelf {
  static final int MAX_EVENTS = 20;

  /** Two or three central events. The newest is kept whatever its size. */
  static final long MAX_BYTES = 100_000_000;

  /** How long after a page's last request it counts as closed. */
  static final Duration ATTENTION = Duration.ofSeconds(5);

  private static final Selection WHOLE =
      selection(0, Selection.Content.TRACKS, Selection.Content.EVENT);
  private static final Selection NOTHING = selection(Integer.MAX_VALUE);

  private final long intervalNanos;
  private final LongSupplier nanos;
  private final NavigableMap<Long, Reply> kept = new TreeMap<>();
  private long taken;
  private long takenAt;
  private long askedAt;

  Samples(Duration interval, LongSupplier nanos) {
    this.intervalNanos = interval.toNanos();
    this.nanos = nanos;
    askedAt = nanos.getAsLong() - ATTENTION.toNanos();
  }

  private static Selection selection(int minTracks, Selection.Content... contents) {
    return new Selection(
        Set.of(contents), Selection.Cuts.NONE, new Selection.Trigger(minTracks, 0), 1);
  }

  @Override
  public String destination() {
    return "the monitor's event view";
  }

  @Override
  public boolean lossy() {
    return true;
  }

  @Override
  public synchronized Selection selection() {
    long now = nanos.getAsLong();
    boolean watched = now - askedAt < ATTENTION.toNanos();
    return taken == 0 || (watched && now - takenAt >= intervalNanos) ? WHOLE : NOTHING;
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    // An event that was tracked elsewhere, as by a farm, comes without its clusters.
    if (outcome instanceof Outcome.Tracked event
        && event.clusters().size() == event.admission().clusters()) {
      keep(EventPacket.of(event));
    }
  }

  synchronized void keep(Reply packet) {
    kept.put(taken++, packet);
    takenAt = nanos.getAsLong();
    while (kept.size() > MAX_EVENTS || (kept.size() > 1 && bytes() > MAX_BYTES)) {
      kept.pollFirstEntry();
    }
  }

  private long bytes() {
    return kept.values().stream().mapToLong(packet -> packet.body().remaining()).sum();
  }

  @Override
  public void finish() {
    // The samples of a run stay to be looked at.
  }

  @Override
  public OptionalLong durable(String reader) {
    return OptionalLong.empty();
  }

  @Override
  public synchronized Contents contents() {
    askedAt = nanos.getAsLong();
    return new Contents(taken - kept.size(), taken - 1, true);
  }

  @Override
  public synchronized Reply event(long position) {
    return kept.getOrDefault(position, Reply.NOT_FOUND);
  }
}
