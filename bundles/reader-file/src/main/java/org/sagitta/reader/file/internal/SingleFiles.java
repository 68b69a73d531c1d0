package org.sagitta.reader.file.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import org.sagitta.api.Event;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.reader.file.internal.clusters.Encoding;
import org.sagitta.support.AtomicFiles;

/** Writes each event to a file of its own, which is whole at once. */
final class SingleFiles implements EventWriter.Output {
  private final Encoder encoder;
  private final LongFunction<Path> fileOfEvent;
  private final Set<Path> written = new HashSet<>();

  SingleFiles(Encoder encoder, LongFunction<Path> fileOfEvent) {
    this.encoder = encoder;
    this.fileOfEvent = fileOfEvent;
  }

  @Override
  public void write(Event event, Optional<Truth> truth) throws IOException {
    Path file = fileOfEvent.apply(event.id().number());
    if (written.contains(file)) {
      throw new IllegalArgumentException(file + " holds one event, and already has another");
    }
    Encoding encoding = encoder.encode(event.clusters());
    try (AtomicFiles.Draft draft = new AtomicFiles.Draft(file)) {
      encoding.content().writeTo(draft.out());
      TruthFiles.ofWhole(file).write(truth, event.clusters(), encoding.storedId());
      draft.publish();
    }
    written.add(file);
  }

  @Override
  public void finish() {}

  @Override
  public void close() {}
}
