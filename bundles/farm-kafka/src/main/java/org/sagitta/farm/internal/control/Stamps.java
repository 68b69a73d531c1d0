package org.sagitta.farm.internal.control;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * Which settings the changes so far give to which events.
 *
 * @param versions in order of their first events; an event before all has its reader's settings
 * @param furthest the highest identity that has been fed from this reader
 * @param latestHash that of the last event fed; empty before the first
 * @param lastChange the board's offset of the last change that was answered
 */
public record Stamps(
    List<Version> versions, Optional<EventKey> furthest, String latestHash, long lastChange) {
  /** Those of a new farm. */
  public static final Stamps NONE = new Stamps(List.of(), Optional.empty(), "", -1);

  private static final Comparator<EventKey> ORDER =
      Comparator.comparingLong(EventKey::run).thenComparingLong(EventKey::number);

  /** Settings that hold from an event on. */
  public record Version(EventKey from, String hash) {}

  Stamps forAnotherReader() {
    return new Stamps(List.of(), Optional.empty(), latestHash, lastChange);
  }

  /** Returns the hash for an event, if a change applies to it. */
  public Optional<String> hashFor(EventKey event) {
    return versions.stream()
        .filter(version -> ORDER.compare(version.from, event) <= 0)
        .map(Version::hash)
        .reduce((earlier, later) -> later);
  }

  /** Returns the stamps after an event has been fed. */
  public Stamps afterFeeding(EventKey event, String hash) {
    EventKey highest = furthest.filter(key -> ORDER.compare(key, event) > 0).orElse(event);
    return new Stamps(versions, Optional.of(highest), hash, lastChange);
  }

  /**
   * Returns the first event of a change, while a run is being fed.
   *
   * @throws IllegalArgumentException if that event, or a later one, has been fed
   */
  public EventKey startOf(Change change, long presentRun) {
    long run = change.fromRun() < 0 ? presentRun : change.fromRun();
    long unfed = furthest.filter(key -> key.run() == run).map(key -> key.number() + 1).orElse(0L);
    EventKey start = new EventKey(run, change.fromEvent() < 0 ? unfed : change.fromEvent());
    if (furthest.isPresent() && ORDER.compare(furthest.get(), start) >= 0) {
      throw new IllegalArgumentException(
          "it comes too late for " + start + ", since " + furthest.get() + " has been fed");
    }
    return start;
  }

  /** Returns the stamps with a version that replaces all others from its first event on. */
  public Stamps with(Version added) {
    Stream<Version> earlier = versions.stream().filter(v -> ORDER.compare(v.from, added.from) < 0);
    List<Version> all = Stream.concat(earlier, Stream.of(added)).toList();
    return new Stamps(all, furthest, latestHash, lastChange);
  }

  /** Returns the stamps after the change at an offset has been answered. */
  public Stamps answered(long offset) {
    return new Stamps(versions, furthest, latestHash, offset);
  }

  WireWriter writeTo(WireWriter out) {
    out.list(versions, (to, version) -> write(to, version.from).text(version.hash));
    return out.list(furthest.stream().toList(), Stamps::write).text(latestHash).int64(lastChange);
  }

  static Stamps read(WireReader in) throws WireException {
    return new Stamps(
        in.list(from -> new Version(key(from), from.text())),
        in.list(Stamps::key).stream().findFirst(),
        in.text(),
        in.int64());
  }

  private static WireWriter write(WireWriter out, EventKey key) {
    return out.int64(key.run()).int64(key.number());
  }

  private static EventKey key(WireReader in) throws WireException {
    return new EventKey(in.int64(), in.int64());
  }
}
