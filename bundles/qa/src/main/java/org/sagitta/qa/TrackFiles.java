package org.sagitta.qa;

import java.io.Closeable;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Track;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Outcome.Admission;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;

/** A track table, with the event table and the settings beside it, joined to its events again. */
public final class TrackFiles implements Closeable {
  private record EventRow(
      String status,
      int clusters,
      int tracks,
      String hash,
      String reason,
      Optional<Vertex> vertex) {}

  private final Path table;
  private final Path eventTable;
  private final Optional<Map<Long, EventRow>> events;
  private final Map<String, Optional<TrackingSettings>> laterSettings = new HashMap<>();
  private final TrackRows tracks;

  /** Opens a table. With no event table beside it, an event with no rows has no tracks. */
  public TrackFiles(Path table) throws IOException {
    this.table = table;
    eventTable = beside(".events.csv");
    events = Files.exists(eventTable) ? Optional.of(readEvents(eventTable)) : Optional.empty();
    tracks = new TrackRows(table);
  }

  private Path beside(String ending) {
    return Path.of(table.toString().replaceFirst("(?i)\\.csv$", "") + ending);
  }

  private static Map<Long, EventRow> readEvents(Path file) throws IOException {
    Map<Long, EventRow> events = new HashMap<>();
    try (Rows rows = new Rows(file, "event", "status", "clusters", "tracks", "settings")) {
      for (; rows.hasRow(); rows.advance()) {
        EventRow row =
            new EventRow(
                rows.text("status"),
                rows.count("clusters"),
                rows.text("tracks").isEmpty() ? 0 : rows.count("tracks"),
                rows.text("settings"),
                rows.text("reason"),
                vertex(rows));
        if (events.put(rows.event(), row) != null) {
          throw rows.bad("event " + rows.text("event") + " comes twice");
        }
      }
    }
    return events;
  }

  private static Optional<Vertex> vertex(Rows rows) throws IOException {
    if (rows.text("vertexZ").isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Vertex(
            rows.number("vertexX"),
            rows.number("vertexY"),
            rows.number("vertexZ"),
            rows.number("vertexXError"),
            rows.number("vertexYError"),
            rows.number("vertexZError"),
            (int) rows.number("vertexTracks")));
  }

  /**
   * Returns what became of an event, with all of its clusters. Ask once for each.
   *
   * @param event its settings hold unless the files give it later ones
   * @throws IOException if the table is damaged, or was not made from this event
   */
  public Outcome outcome(Admission event, Clusters clusters) throws IOException {
    long number = event.id().number();
    if (events.isEmpty()) {
      return tracked(event, tracks.take(number), clusters);
    }
    EventRow row = events.get().get(number);
    if (row == null) {
      throw foreign(event, "%s has no event %d".formatted(eventTable, number));
    }
    if (row.status().equals("failed")) {
      return new Outcome.Failed(event, row.reason());
    }
    if (row.clusters() != clusters.size()) {
      throw foreign(event, "it had %d clusters, not %d".formatted(row.clusters(), clusters.size()));
    }
    if (row.status().equals("filtered")) {
      return new Outcome.Filtered(event);
    }
    Tracks found = row.tracks() == 0 ? TrackRows.NONE : tracks.take(number);
    if (found.size() != row.tracks()) {
      throw new IOException(
          "%s: event %d has %d tracks, but %d in %s"
              .formatted(table, number, found.size(), row.tracks(), eventTable));
    }
    TrackingSettings settings =
        laterSettings.computeIfAbsent(row.hash(), this::readSettings).orElse(event.settings());
    return tracked(
        new Admission(event.id(), event.position(), event.source(), clusters.size(), settings),
        row.vertex().map(found::withVertex).orElse(found),
        clusters);
  }

  private Optional<TrackingSettings> readSettings(String hash) {
    return Optional.of(hash)
        .filter(text -> text.matches("\\p{XDigit}+"))
        .map(text -> beside(".settings." + text + ".cfg"))
        .filter(Files::exists)
        .map(TrackingSettingsText::read);
  }

  private Outcome tracked(Admission event, Tracks found, Clusters clusters) throws IOException {
    Detector detector = event.settings().detector();
    for (int i = 0; i < clusters.size(); i++) {
      if (Integer.compareUnsigned(clusters.sector(i), detector.sectors()) >= 0
          || Integer.compareUnsigned(clusters.row(i), detector.rows().size()) >= 0) {
        throw foreign(event, "cluster " + clusters.id(i) + " lies outside " + detector.name());
      }
    }
    ClusterIndex index = new ClusterIndex(clusters);
    for (Track track : found) {
      for (IntBuffer ids = track.clusterIds(); ids.hasRemaining(); ) {
        int id = ids.get();
        if (index.indexOf(id) == ClusterIndex.ABSENT) {
          throw foreign(event, "the event has no cluster " + id);
        }
      }
    }
    return new Outcome.Tracked(event, found, List.of(), clusters);
  }

  private IOException foreign(Admission event, String evidence) {
    return new IOException(
        "%s was not made from %s: %s".formatted(table, event.source(), evidence));
  }

  @Override
  public void close() throws IOException {
    tracks.close();
  }
}
