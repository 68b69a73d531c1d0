package org.sagitta.builder.internal;

import java.util.Optional;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.builder.internal.SourceStream.Mark;

/**
 * The release of a numbered fragment, by which the builder knows it. One that is released without
 * having joined an event is a stray, and so is settled.
 */
record Ticket(Journal journal, Mark mark, Runnable release) implements Runnable {
  static Optional<Ticket> of(Fragment fragment) {
    return fragment.release() instanceof Ticket ticket ? Optional.of(ticket) : Optional.empty();
  }

  @Override
  public void run() {
    journal.settleIfWaiting(mark);
    release.run();
  }

  /** Forgets that the fragment came, so that it is taken when it is sent again. */
  void cancel() {
    synchronized (journal) {
      mark.stream().waiting.remove(mark.number());
    }
  }
}
