package org.sagitta.builder.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.api.fragments.Selector;
import org.sagitta.builder.internal.Ledger.Entry;
import org.sagitta.support.Pool;

/**
 * The consumer that builds events, one at a time, in the order of their first fragments. The others
 * stay kept meanwhile, within their budgets. After an interrupt or a failure it goes on where it
 * was.
 */
final class Assembler {
  /** A fragment of an event further back begins a new one, which will be incomplete. */
  private static final int EVENTS_REMEMBERED = 100_000;

  /** How often a wait looks at the clock, which may stand still, and at the settings. */
  private static final long LOOK_MILLIS = 10;

  private final Matcher matcher;
  private final Strays strays;
  private final Journal journal;
  private final Supplier<BuilderSettings> settings;
  private final LongSupplier clock;
  private final Map<EventKey, Set<String>> sourcesByEvent = new LinkedHashMap<>();
  private final Pool<Columns> pool = new Pool<>(Columns::new);
  private final AtomicLong complete = new AtomicLong();
  private final AtomicLong incomplete = new AtomicLong();
  private @Nullable Arrival inHand;
  private @Nullable Draft draft;
  private long lastBuilt;

  /** Shared by successive events with the same sources, which keeps the memory of them small. */
  private Set<String> lastSources = Set.of();

  Assembler(
      Matcher matcher,
      Strays strays,
      Journal journal,
      Supplier<BuilderSettings> settings,
      LongSupplier clock) {
    this.matcher = matcher;
    this.strays = strays;
    this.journal = journal;
    this.settings = settings;
    this.clock = clock;
  }

  /**
   * Waits for the next event, and returns nothing once all sources have ended their run.
   *
   * @throws IOException if the quarantine is full, or the builder has stopped
   */
  synchronized Optional<Built> next() throws IOException, InterruptedException {
    while (true) {
      if (inHand != null) {
        sort(inHand);
        inHand = null;
      }
      Draft event = draft;
      if (event == null) {
        Optional<Entry> due = journal.due();
        if (due.isPresent()) {
          takeAgain(due.get());
        } else if (!take(Selector.ANY, this::haveSourcesEnded)) {
          journal.forgetEnds();
          return Optional.empty();
        }
      } else if (missing(event).isEmpty()
          || !take(Selector.ANY.of(event.key()), () -> isOver(event))) {
        return Optional.of(finish(event));
      }
    }
  }

  /** Waits for an event that is built again, and gives it up if only others come. */
  private void takeAgain(Entry due) throws IOException, InterruptedException {
    BooleanSupplier isGone = () -> journal.due().filter(due::equals).isEmpty();
    sourcesByEvent.remove(due.key());
    if (!take(Selector.ANY.of(due.key()), () -> isGone.getAsBoolean() || isPassedBy())
        && !isGone.getAsBoolean()) {
      journal.giveUp(due);
      sourcesByEvent.put(due.key(), Set.of()); // A sink may have it, so what still comes is late.
    }
  }

  private boolean isPassedBy() {
    return haveSourcesEnded()
        || matcher
            .probe(Selector.ANY)
            .filter(oldest -> hasTimedOut(Math.max(oldest.nanos(), lastBuilt)))
            .isPresent();
  }

  private boolean haveSourcesEnded() {
    return journal.haveEnded(settings.get().sources());
  }

  /** Drops the half-built event and what will be sent again, since earlier events come first. */
  synchronized void startOver() {
    strays.leave(drain());
    strays.leave(matcher.dropResendable());
    lastBuilt = clock.getAsLong();
  }

  /** Forgets the events that have gone on, since a new run may use their numbers again. */
  synchronized void forget() {
    sourcesByEvent.clear();
  }

  /** Gives up the fragments that it holds. Nobody may be waiting in {@link #next}. */
  synchronized List<Fragment> drain() {
    List<Fragment> held = new ArrayList<>(draft == null ? List.of() : draft.parts());
    if (inHand != null) {
      held.add(inHand.fragment());
    }
    draft = null;
    inHand = null;
    return held;
  }

  long complete() {
    return complete.get();
  }

  long incomplete() {
    return incomplete.get();
  }

  private List<String> missing(Draft event) {
    return event.missing(settings.get().sources());
  }

  private boolean isOver(Draft event) {
    List<String> missing = missing(event);
    long lastHeld = Math.max(matcher.lastHeld(missing), journal.lastHeld(missing));
    return journal.haveEnded(missing) || hasTimedOut(event.waitingSince(lastHeld));
  }

  private boolean hasTimedOut(long since) {
    return clock.getAsLong() - since >= settings.get().timeout().toNanos();
  }

  /** Takes a fragment in hand, and returns false if the wait was over first. */
  private boolean take(Selector selector, BooleanSupplier over)
      throws IOException, InterruptedException {
    Matcher.Wait wait = matcher.receive(selector);
    try {
      while (!wait.result().isDone() && !over.getAsBoolean()) {
        awaitBriefly(wait);
      }
    } finally {
      matcher.cancel(wait);
      inHand = wait.result().isCancelled() ? null : wait.result().join();
    }
    if (inHand == null && matcher.isClosed()) {
      throw new IOException("the event builder has stopped");
    }
    return inHand != null;
  }

  private static void awaitBriefly(Matcher.Wait wait) throws InterruptedException {
    try {
      wait.result().get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException | ExecutionException | CancellationException seenByTheCaller) {
      return;
    }
  }

  private void sort(Arrival arrival) throws IOException {
    Fragment fragment = arrival.fragment();
    EventKey key = arrival.envelope().event();
    Set<String> had = sourcesByEvent.get(key);
    if (had != null && !had.contains(fragment.source())) {
      strays.late(fragment);
      Set<String> now = new HashSet<>(had);
      now.add(fragment.source());
      sourcesByEvent.put(key, now);
    } else if (had != null || (draft != null && draft.has(fragment.source()))) {
      strays.duplicate(fragment);
    } else if (draft == null) {
      draft = new Draft(arrival, clock.getAsLong());
    } else {
      Optional<String> objection = draft.objection(fragment);
      if (objection.isPresent()) {
        strays.quarantine(fragment, objection.get());
      } else {
        draft.add(fragment);
      }
    }
  }

  private Built finish(Draft event) {
    long position = journal.place(event.key(), event.parts());
    lastBuilt = clock.getAsLong();
    Built built = event.finish(position, settings.get().name(), missing(event), pool);
    draft = null;
    (built.event().missing().isEmpty() ? complete : incomplete).incrementAndGet();
    if (!lastSources.equals(event.sources())) {
      lastSources = Set.copyOf(event.sources());
    }
    sourcesByEvent.put(event.key(), lastSources);
    if (sourcesByEvent.size() > EVENTS_REMEMBERED) {
      sourcesByEvent.remove(sourcesByEvent.keySet().iterator().next());
    }
    return built;
  }
}
