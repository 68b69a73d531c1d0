package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Selection;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Fills one set of files after another. A write that fails is taken back, and any call can be
 * repeated. The run after a failed one starts again behind the last durable event. So events that
 * the open set has are skipped, and once a failure has cost that set, later events are refused
 * until its own come again: no set has a repeat or a gap.
 */
final class FileOutput implements Output {
  private static final Logger LOG = LoggerFactory.getLogger(FileOutput.class);

  private final Series series;
  private final Rotation rotation;
  private final Selection selection;
  private final boolean overwrite;
  private final OutputLock lock;
  private final @Nullable Bookmark bookmark;
  private final Ledger ledger = new Ledger();

  /** Without rotation this turns true with the first set, so that a second cannot replace it. */
  private boolean numbered;

  private @Nullable Draft draft;

  /** Whether the open set takes no more events, and only lacks its end or its names. */
  private boolean sealed;

  /** Claims the path and tries it out. */
  FileOutput(FileSinkConfig config, Optional<Format> format, Selection selection)
      throws IOException {
    this.selection = selection;
    rotation = Rotation.of(config);
    series = new Series(Path.of(config.path()), format);
    overwrite = config.overwrite();
    numbered = rotation.isOn() || (!overwrite && series.plain().exists());
    lock = new OutputLock(series.plain().tracks());
    try {
      bookmark = config.resume() && !overwrite ? new Bookmark(series.plain()) : null;
      if (bookmark != null && bookmark.lastSet().isPresent()) {
        series.complete(bookmark.lastSet().get());
        ledger.restore(bookmark.positions());
        numbered = true;
      }
      newDraft().discard();
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  private Draft newDraft() throws IOException {
    return new Draft(numbered ? series.next() : series.plain(), selection);
  }

  @Override
  public String destination() {
    int kept = rotation.keepSets();
    String limit = kept == 0 ? "" : " (only the newest " + kept + " are kept)";
    return numbered ? series.pattern() + limit : series.plain().tracks().toString();
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    Position position = outcome.admission().position();
    if (ledger.followsLoss(position)) {
      throw gap();
    }
    if (!ledger.isInOpenSet(position)) {
      if (sealed) {
        publish(false);
      }
      append(outcome);
      ledger.addToOpenSet(position);
    }
    idle();
  }

  private void append(Outcome outcome) throws IOException {
    Draft open = draft == null ? newDraft() : draft;
    draft = open;
    try {
      open.write(outcome);
    } catch (IOException | RuntimeException e) {
      if (open.events() == 0) {
        discard();
      } else {
        orLoseTheSet(open::rollBack);
      }
      throw e;
    }
  }

  @Override
  public void idle() throws IOException {
    if (draft != null && (sealed || rotation.isDue(draft))) {
      publish(false);
    }
  }

  @Override
  public void finish() throws IOException {
    if (ledger.hasLosses()) {
      throw gap();
    }
    publish(true);
  }

  /** The events that were taken are whole, and their source may not be able to give them again. */
  @Override
  public void abandon() throws IOException {
    if (overwrite || ledger.hasLosses()) {
      discard();
      ledger.forgetLosses();
    } else {
      publish(true);
    }
  }

  private WriteFailure gap() {
    return new WriteFailure(
        series.plain().tracks(),
        "an earlier failure lost events; abort the run, and start one to read them again");
  }

  private void orLoseTheSet(WriteFailure.Action action) throws IOException {
    try {
      action.run();
    } catch (IOException e) {
      discard();
      throw e;
    }
  }

  /**
   * Ends the open set. The last one of a run is not held up by a disk too full for the bookmark.
   */
  private void publish(boolean last) throws IOException {
    Draft open = draft;
    if (open == null) {
      return;
    }
    sealed = true;
    open.end();
    orLoseTheSet(open::seal);
    try {
      if (bookmark != null) {
        bookmark.commit(open.names(), ledger.lastInOpenSet());
      }
    } catch (WriteFailure e) {
      if (!last) {
        throw e;
      }
      LOG.warn("{}; a restart would repeat the events of {}", e.reason(), open.names().tracks());
    }
    open.publish();
    series.noteUsed(open.names());
    ledger.publishOpenSet();
    draft = null;
    sealed = false;
    numbered = true;
    if (rotation.keepSets() > 0) {
      series.keepNewest(rotation.keepSets());
    }
  }

  private void discard() {
    ledger.loseOpenSet();
    if (draft != null) {
      draft.discard();
      draft = null;
      sealed = false;
    }
  }

  @Override
  public OptionalLong durable(String reader) {
    return ledger.lastDurable(reader);
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      abandon();
    }
  }
}
