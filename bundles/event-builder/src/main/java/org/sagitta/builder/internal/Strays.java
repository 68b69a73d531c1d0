package org.sagitta.builder.internal;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.sagitta.api.Event;
import org.sagitta.api.delivery.Quarantine;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.api.fragments.Fragment;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What becomes of the fragments that join no event. Any thread may call. */
final class Strays {
  private static final Logger LOG = LoggerFactory.getLogger(Strays.class);

  private final Quarantine quarantine;
  private final AtomicLong duplicates = new AtomicLong();
  private final AtomicLong late = new AtomicLong();

  Strays(Quarantine quarantine) {
    this.quarantine = quarantine;
  }

  /** Gives a fragment's memory back. A fault of its source must not cost the others their event. */
  static void release(Fragment fragment) {
    try {
      fragment.release().run();
    } catch (RuntimeException e) {
      LOG.warn("The source {} failed to take back a fragment", fragment.source(), e);
    }
  }

  void duplicate(Fragment fragment) {
    long count = duplicates.incrementAndGet();
    if (Long.bitCount(count) == 1) { // Ever more rarely, so that a looping source fills no log.
      LOG.warn(
          "The source {} sent {} again; duplicates so far: {}",
          fragment.source(),
          EventKey.of(fragment.id()),
          count);
    }
    release(fragment);
  }

  void late(Fragment fragment) throws IOException {
    quarantine(fragment, "the fragment came after its event had gone on");
    late.incrementAndGet();
  }

  /** Stores a fragment. If that fails, it is still the caller's. */
  void quarantine(Fragment fragment, String reason) throws IOException {
    quarantine.keep(new Event(fragment.id(), fragment.clusters()), fragment.source(), reason);
    release(fragment);
  }

  /** Stores what the builder gives up and nobody sends again, as far as the quarantine takes it. */
  void leave(Iterable<Fragment> fragments) {
    for (Fragment fragment : fragments) {
      Optional<Ticket> ticket = Ticket.of(fragment);
      if (ticket.isPresent()) {
        ticket.get().cancel();
        release(fragment);
        continue;
      }
      try {
        quarantine(fragment, "the event builder stopped before the chain had confirmed this");
      } catch (IOException e) {
        LOG.error(
            "{} from {} is lost: {}",
            EventKey.of(fragment.id()),
            fragment.source(),
            e.getMessage());
        release(fragment);
      }
    }
  }

  long duplicates() {
    return duplicates.get();
  }

  long lateOnes() {
    return late.get();
  }
}
