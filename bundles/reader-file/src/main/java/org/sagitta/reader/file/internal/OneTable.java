package org.sagitta.reader.file.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.Event;
import org.sagitta.api.Frame;
import org.sagitta.api.Truth;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.table.ClusterTableOutput;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.input.SectorFrames;
import org.sagitta.support.input.TableFormat;

/** Writes all events to one table with an event column, in the frame of the first. */
final class OneTable implements EventWriter.Output {
  private final Path file;
  private final TableFormat format;
  private final SectorFrames frames;
  private final AtomicFiles.Draft draft;
  private final Set<Long> written = new HashSet<>();
  private @Nullable ClusterTableOutput table;

  OneTable(Path file, TableFormat format, Detector detector) throws IOException {
    this.file = file;
    this.format = format;
    frames = new SectorFrames(detector);
    draft = new AtomicFiles.Draft(file);
  }

  @Override
  public void write(Event event, Optional<Truth> truth) throws IOException {
    long number = event.id().number();
    if (written.contains(number)) {
      throw new IllegalArgumentException(file + " already has an event " + number);
    }
    ClusterTableOutput.checkIds(event.clusters());
    ClusterTableOutput rows = table(event.clusters().frame());
    Clusters clusters = frames.turn(event.clusters(), rows.frame());
    rows.add(number, clusters);
    TruthFiles.ofPart(file, number).write(truth, clusters, clusters::id);
    written.add(number);
  }

  private ClusterTableOutput table(Frame frameIfFirst) throws IOException {
    if (table == null) {
      table = ClusterTableOutput.ofEvents(format, draft.out(), frameIfFirst);
    }
    return table;
  }

  @Override
  public void finish() throws IOException {
    table(Frame.GLOBAL).finish();
    draft.publish();
  }

  @Override
  public void close() throws IOException {
    draft.close();
  }
}
