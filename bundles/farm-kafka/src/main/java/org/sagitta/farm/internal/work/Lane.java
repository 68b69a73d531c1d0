package org.sagitta.farm.internal.work;

import java.util.Optional;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.control.Tally;
import org.sagitta.farm.internal.packets.Delivery;
import org.sagitta.qa.Histograms;
import org.sagitta.support.wire.WireException;

/**
 * A lane from the time that this worker loads its progress until it drops it. Its events finish in
 * order. Any thread may call.
 *
 * <p>An event that kills its worker reports nothing. So a try is stored before the first event
 * begins, and an owner that finds it still under way goes on with care: each event is tracked alone
 * and has its try stored, until the one at fault has used up its own.
 */
final class Lane {
  private static final int CAREFUL_EVENTS = 100;

  /** How an event is to be treated. */
  enum Turn {
    /** It is tracked among others. */
    PLAIN,
    /** Likewise, once its try has been saved. */
    FIRST,
    /** It is tracked with no other in flight, once its try has been saved. */
    ALONE
  }

  final int number;

  private final int stride;
  private final Histograms histograms;
  private long position;
  private long offset;
  private int tries;
  private boolean underWay;
  private long lost;
  private int careful;
  private boolean begun;
  private boolean unsaved;
  private volatile Progress saved;
  private volatile boolean dropped;

  Lane(Progress stored, int lanes) throws WireException {
    number = (int) (stored.position() % lanes);
    stride = lanes;
    saved = stored;
    position = stored.position();
    offset = stored.offset();
    tries = stored.tries();
    lost = stored.tally().lost();
    histograms = stored.tally().histograms();
    careful = stored.underWay() ? CAREFUL_EVENTS : 0;
  }

  /** Returns how often the event at a position has been begun. */
  synchronized int tries(long event) {
    return event == position ? tries : 0;
  }

  /** Returns how the next event is to be treated. */
  synchronized Turn turn() {
    return careful > 0 ? Turn.ALONE : begun ? Turn.PLAIN : Turn.FIRST;
  }

  /** Notes that an event begins. Only the oldest unfinished one has a count of tries. */
  synchronized void begin(long event) {
    if (turn() != Turn.PLAIN && event == position) {
      tries++;
      underWay = true;
      unsaved = true;
    }
    careful = Math.max(0, careful - 1);
    begun = true;
  }

  /** Notes that the oldest event has failed, and returns how often it has been tried. */
  synchronized int fail() {
    tries = Math.max(1, tries);
    underWay = false;
    unsaved = true;
    return tries;
  }

  /** Moves past the oldest event, whose result has been sent. */
  synchronized void finish(Delivery event, Outcome outcome) {
    histograms.fill(outcome);
    lost += event instanceof Delivery.Lost ? 1 : 0;
    position = event.position() + stride;
    offset = event.nextOffset();
    tries = 0;
    underWay = false;
    unsaved = true;
  }

  /** Takes no more outcomes. A try that this cuts short is not the event's fault, and is undone. */
  synchronized void drop() {
    dropped = true;
    if (underWay) {
      tries--;
      underWay = false;
      unsaved = true;
    }
  }

  /** Goes back to what is saved, since the results after that may not have arrived. */
  synchronized Optional<Progress> withoutOpenTry() {
    Progress safe = saved;
    return safe.underWay() && begun
        ? Optional.of(
            new Progress(safe.position(), safe.offset(), safe.tries() - 1, false, safe.tally()))
        : Optional.empty();
  }

  boolean isDropped() {
    return dropped;
  }

  /** Returns the progress, if it has changed since the last call. */
  synchronized Optional<Progress> takeUnsaved() {
    if (!unsaved) {
      return Optional.empty();
    }
    unsaved = false;
    return Optional.of(new Progress(position, offset, tries, underWay, Tally.of(lost, histograms)));
  }

  /** Returns the progress that the brokers have. */
  Progress saved() {
    return saved;
  }

  void markSaved(Progress progress) {
    saved = progress;
  }
}
