package org.sagitta.qa;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.Selection.Content;
import org.sagitta.api.settings.TrackingSettings;

/**
 * The histograms and counters of some events. Sets that were filled apart add up to just what one
 * set would hold, in any order. One thread at a time may call.
 */
public final class Histograms {
  /** What a sink must select so that every histogram fills. */
  public static final Selection SELECTION =
      new Selection(
          Set.of(Content.TRACKS, Content.CLUSTERS, Content.POSITIONS),
          Selection.Cuts.NONE,
          Selection.ALL.trigger(),
          1);

  private final Map<String, Histogram> histograms = new TreeMap<>();
  private final Map<String, Long> counters = new TreeMap<>();
  private final Set<String> settings = new TreeSet<>();

  /**
   * Reads what {@link #writeTo} wrote.
   *
   * @throws IOException with the place and the cause, if it is anything else
   */
  public static Histograms readFrom(InputStream json) throws IOException {
    return QaFile.read(json).histograms();
  }

  /** Writes all as JSON, and leaves the stream open. Equal sets give the same bytes. */
  public void writeTo(OutputStream json) throws IOException {
    new QaFile(this, Map.of()).writeTo(json);
  }

  /** Adds an event. One that failed or was filtered is only counted. */
  public void fill(Outcome outcome) {
    if (outcome instanceof Outcome.Tracked event) {
      fill(event, new Positions(event.clusters(), event.admission().settings()));
    } else {
      count(outcome instanceof Outcome.Failed ? Spectra.FAILED : Spectra.FILTERED, 1);
    }
  }

  /** Adds a simulated event, which must come with all of its clusters. */
  public void fill(Outcome.Tracked event, Truth truth) {
    TrackingSettings version = event.admission().settings();
    Positions positions = new Positions(event.clusters(), version);
    fill(event, positions);
    Lengths lengths = Lengths.in(version.detector());
    Matching matching = Matching.of(event.tracks(), truth, lengths);
    Efficiency.fill(this, truth, matching, positions, lengths);
    matching
        .found()
        .forEach(
            (index, match) -> {
              Truth.Particle particle = truth.particles().get(index);
              if (Population.PRIMARY.has(particle, lengths)) {
                Deviation deviation = Deviation.of(match.best(), particle, version);
                EnergyLoss.fill(this, particle, match.best());
                Resolutions.fill(this, particle, deviation);
                Pulls.fill(this, particle.pt(), deviation);
              }
            });
  }

  private void fill(Outcome.Tracked event, Positions positions) {
    note(event.admission().settings().toString());
    Lengths lengths = Lengths.in(event.admission().settings().detector());
    Spectra.fill(this, event);
    EnergyLoss.fill(this, event.tracks(), lengths);
    event
        .tracks()
        .vertex()
        .ifPresent(vertex -> Origins.fill(this, event.tracks(), vertex, lengths));
    Residuals.fill(this, event.tracks(), positions, event.admission().settings());
  }

  /**
   * Adds another set to this one.
   *
   * @throws IllegalArgumentException if they bin a histogram differently; nothing is then added
   */
  public void add(Histograms other) {
    other.all().forEach(histogram -> get(histogram.booking()));
    other.all().forEach(histogram -> book(histogram.booking()).add(histogram));
    other.counters.forEach(this::count);
    settings.addAll(other.settings);
  }

  /** Returns a set with the same content, which shares nothing with this one. */
  public Histograms copy() {
    Histograms copy = new Histograms();
    copy.add(this);
    return copy;
  }

  /** Returns the histograms, by name. */
  public Collection<Histogram> all() {
    return Collections.unmodifiableCollection(histograms.values());
  }

  /** Returns a histogram such as "pt", "eta", "phi", "clusters" or "chi2", once it is filled. */
  public Optional<Histogram> find(String name) {
    return Optional.ofNullable(histograms.get(name));
  }

  /** Returns a counter such as "events" or "tracks". */
  public long counter(String name) {
    return counters.getOrDefault(name, 0L);
  }

  Map<String, Long> counters() {
    return Collections.unmodifiableMap(counters);
  }

  /** Returns each version of the tracking settings that the events had, in words. */
  Set<String> settings() {
    return Collections.unmodifiableSet(settings);
  }

  void note(String version) {
    settings.add(version);
  }

  void count(String name, long amount) {
    counters.merge(name, amount, Long::sum);
  }

  /** Returns a histogram to fill. */
  Histogram book(Booking booking) {
    Histogram histogram = get(booking);
    histograms.put(booking.name(), histogram);
    return histogram;
  }

  /** Returns a histogram to read, which is empty if it was never booked. */
  Histogram get(Booking booking) {
    Histogram histogram = find(booking.name()).orElseGet(() -> new Histogram(booking));
    if (!histogram.booking().equals(booking)) {
      throw new IllegalArgumentException(
          "the histogram \"%s\" has other axes than expected".formatted(booking.name()));
    }
    return histogram;
  }
}
