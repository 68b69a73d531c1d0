package org.sagitta.chain.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.ChainStatus;
import org.sagitta.api.delivery.TrackSink;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The sinks that keep events. One that goes leaves its place open for a while, and events wait for
 * its successor, so that no output gets a gap while a bundle is updated.
 */
final class SinkPlaces {
  private static final Logger LOG = LoggerFactory.getLogger(SinkPlaces.class);
  private static final long POLL_MILLIS = 200;

  /** Deleted settings may be a file that is being renamed, whose new sink comes at once. */
  private static final int RENAME_SECONDS = 1;

  private static final class Place {
    final SinkTally tally = new SinkTally();
    @Nullable SinkPort port;
    String destination = "";
    String pid = "";
    boolean deleted;
    long leftNanos;
  }

  private final Supplier<ChainConfig> config;
  private final List<Place> places = new ArrayList<>();

  /** Those that have gone, and have not completed the events that they took. */
  private final Set<SinkPort> leaving = new HashSet<>();

  SinkPlaces(Supplier<ChainConfig> config) {
    this.config = config;
  }

  synchronized void add(TrackSink sink, String pid) {
    String destination = sink.destination();
    Place place =
        open()
            .filter(left -> left.destination.equals(destination))
            .findFirst()
            .or(() -> open().findFirst())
            .orElseGet(Place::new);
    place.port = new SinkPort(sink, place.tally);
    place.destination = destination;
    place.pid = pid;
    place.deleted = false;
    if (!places.contains(place)) {
      places.add(place);
    }
    notifyAll();
  }

  synchronized Optional<SinkPort> remove(TrackSink sink) {
    for (Place place : places) {
      SinkPort port = place.port;
      if (port != null && port.sink.equals(sink)) {
        place.port = null;
        place.leftNanos = System.nanoTime();
        leaving.add(port);
        return Optional.of(port);
      }
    }
    return Optional.empty();
  }

  /** Notes that a sink which was removed has made all its events durable. */
  synchronized void retired(SinkPort port) {
    leaving.remove(port);
    notifyAll();
  }

  /** Waits for the sinks that are leaving. One that fails aborts the run, and so ends the wait. */
  synchronized void awaitRetired() throws InterruptedException {
    while (!leaving.isEmpty()) {
      wait();
    }
  }

  /** Returns the first position that a sink lacks, also one that is leaving. */
  synchronized long firstUndurable(String reader) {
    return Stream.concat(ports().stream(), leaving.stream())
        .mapToLong(port -> port.firstUndurable(reader))
        .min()
        .orElse(0);
  }

  synchronized void letGo(String pid) {
    places.forEach(place -> place.deleted |= place.pid.equals(pid));
  }

  /** Forgets the sinks that went before a run. */
  synchronized void closeOpenPlaces() {
    places.removeIf(place -> place.port == null);
    leaving.clear();
  }

  synchronized List<SinkPort> ports() {
    return places.stream().flatMap(place -> Stream.ofNullable(place.port)).toList();
  }

  /**
   * Waits for the next sink that is due, and returns nothing once each place has been served.
   *
   * @param served the tallies of the places that are done, which a successor inherits
   */
  synchronized Optional<SinkPort> awaitNext(Set<SinkTally> served) throws InterruptedException {
    while (true) {
      expire();
      Optional<Place> due =
          places.stream().filter(place -> !served.contains(place.tally)).findFirst();
      if (due.isEmpty() && !served.isEmpty()) {
        return Optional.empty();
      }
      Optional<SinkPort> port = due.map(place -> place.port);
      if (port.isPresent() && places.size() >= config.get().minSinks()) {
        return port;
      }
      wait(POLL_MILLIS);
    }
  }

  synchronized List<String> waits() {
    expire();
    int wanted = config.get().minSinks();
    if (places.size() < wanted) {
      return List.of(
          places.isEmpty()
              ? "no sink is configured"
              : "there are fewer sinks than minSinks, " + wanted);
    }
    return open().map(place -> "the sink " + place.destination + " has no successor yet").toList();
  }

  synchronized List<ChainStatus.Sink> counts() {
    return places.stream().map(place -> place.tally.snapshot(place.destination, false)).toList();
  }

  private Stream<Place> open() {
    return places.stream().filter(place -> place.port == null);
  }

  private boolean isOverdue(Place place) {
    int seconds = config.get().replaceSeconds();
    long patience = place.deleted ? Math.min(seconds, RENAME_SECONDS) : seconds;
    return System.nanoTime() - place.leftNanos >= TimeUnit.SECONDS.toNanos(patience);
  }

  private void expire() {
    for (Place place : open().filter(this::isOverdue).toList()) {
      LOG.warn("The sink {} has gone, and is no longer awaited", place.destination);
      places.remove(place);
    }
  }
}
