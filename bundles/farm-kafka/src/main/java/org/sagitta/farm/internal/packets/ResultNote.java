package org.sagitta.farm.internal.packets;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;

/**
 * The note on a result's {@link Parcel}.
 *
 * @param contents what its worker selected
 */
public record ResultNote(String settingsHash, Set<Selection.Content> contents) {
  /** Reads what {@link #toString} gave. */
  public static ResultNote parse(String note) {
    List<String> words = List.of(note.split(" ", -1));
    return new ResultNote(
        words.get(0),
        Stream.of(Selection.Content.values())
            .filter(content -> words.contains(content.name()))
            .collect(Collectors.toSet()));
  }

  /** Refuses a sink that keeps events and wants more than the result has. */
  public void checkServes(TrackSink sink) throws IOException {
    for (Selection.Content wanted : sink.selection().contents()) {
      boolean inTheEvent =
          wanted == Selection.Content.POSITIONS && contents.contains(Selection.Content.EVENT);
      if (!sink.lossy() && !contents.contains(wanted) && !inTheEvent) {
        throw new IOException(
            "%s needs %s, which the workers send only if it is among their extras"
                .formatted(sink.destination(), wanted.name().toLowerCase(Locale.ROOT)));
      }
    }
  }

  @Override
  public String toString() {
    return settingsHash
        + contents.stream().sorted().map(each -> " " + each).collect(Collectors.joining());
  }
}
