package org.sagitta.sink.file.internal;

import static org.sagitta.sink.file.internal.Column.flag;
import static org.sagitta.sink.file.internal.Column.float32;
import static org.sagitta.sink.file.internal.Column.int32;
import static org.sagitta.sink.file.internal.Column.int64;
import static org.sagitta.sink.file.internal.Column.text;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.sagitta.api.Tracks;
import org.sagitta.api.Vertex;
import org.sagitta.api.delivery.Outcome;

/** The table with a row for each event, whatever became of it. */
final class EventTable {
  private static final List<Column<Outcome>> COLUMNS =
      List.of(
          int64("run", event -> event.admission().id().run()),
          int64("event", event -> event.admission().id().number()),
          int64("timestamp", event -> event.admission().id().timestamp()),
          text("header", event -> hex(event.admission().id().header())),
          text("reader", event -> event.admission().position().reader()),
          int64("position", event -> event.admission().position().index()),
          text("source", event -> event.admission().source()),
          text("status", EventTable::status),
          int32("clusters", event -> event.admission().clusters()),
          ifTracked(int32("tracks", Tracks::size)),
          ifTracked(flag("ptMeasured", tracks -> tracks.diagnostics().ptMeasured())),
          ifTracked(int32("cappedSearches", tracks -> tracks.diagnostics().cappedSearches())),
          ifTracked(int32("failedFits", tracks -> tracks.diagnostics().failedFits())),
          text("settings", event -> event.admission().settings().hash()),
          text("reason", event -> event instanceof Outcome.Failed failed ? failed.reason() : ""),
          flag("partial", event -> event.admission().settings().isPartial()),
          text("missing", event -> String.join(" ", event.admission().missing())),
          ifVertex(float32("vertexX", Vertex::x)),
          ifVertex(float32("vertexY", Vertex::y)),
          ifVertex(float32("vertexZ", Vertex::z)),
          ifVertex(float32("vertexXError", Vertex::xError)),
          ifVertex(float32("vertexYError", Vertex::yError)),
          ifVertex(float32("vertexZError", Vertex::zError)),
          ifVertex(int32("vertexTracks", Vertex::tracks)));

  static final Table<?> TABLE = new Table<>(COLUMNS, (event, taker) -> taker.take(event));

  private EventTable() {}

  private static String status(Outcome event) {
    if (event instanceof Outcome.Tracked) {
      return event.admission().missing().isEmpty() ? "ok" : "incomplete";
    }
    return event instanceof Outcome.Filtered ? "filtered" : "failed";
  }

  private static Column<Outcome> ifTracked(Column<Tracks> column) {
    return column.within(EventTable::tracks);
  }

  private static Column<Outcome> ifVertex(Column<Vertex> column) {
    return column.within(event -> tracks(event).flatMap(Tracks::vertex));
  }

  private static Optional<Tracks> tracks(Outcome event) {
    return event instanceof Outcome.Tracked tracked
        ? Optional.of(tracked.tracks())
        : Optional.empty();
  }

  private static String hex(ByteBuffer header) {
    byte[] bytes = new byte[header.remaining()];
    header.get(bytes);
    return bytes.length == 0 ? "" : "0x" + HexFormat.of().formatHex(bytes);
  }
}
