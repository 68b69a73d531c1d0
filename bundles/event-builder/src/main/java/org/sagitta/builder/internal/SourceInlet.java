package org.sagitta.builder.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.api.fragments.Inlet;
import org.sagitta.builder.internal.SourceStream.Mark;

/** Keeps one connection to its turn and its credit. The {@link Journal}'s lock guards it. */
final class SourceInlet implements Inlet {
  private record Sent(long number, long bytes) {}

  private final Journal journal;
  private final SourceStream stream;
  private final LongSupplier budget;
  private final LongSupplier clock;
  private final Consumer<Fragment> builder;
  private final Deque<Sent> onCredit = new ArrayDeque<>();
  private long bytesOnCredit;
  private long heldUntil;
  private long next;

  /** Whether the source has ended its run, and the builder has not yet. */
  boolean ended;

  SourceInlet(
      Journal journal,
      SourceStream stream,
      LongSupplier budget,
      LongSupplier clock,
      Consumer<Fragment> builder) {
    this.journal = journal;
    this.stream = stream;
    this.budget = budget;
    this.clock = clock;
    this.builder = builder;
    next = stream.released.firstAbsent();
    heldUntil = clock.getAsLong();
  }

  @Override
  public boolean isOpen() {
    synchronized (journal) {
      return stream.inlet == this;
    }
  }

  @Override
  public Progress progress() {
    synchronized (journal) {
      return new Progress(
          stream.settled.firstAbsent(), stream.released.firstAbsent(), budget.getAsLong());
    }
  }

  @Override
  public void put(long number, Fragment fragment) {
    if (!fragment.source().equals(stream.source)) {
      throw new IllegalArgumentException(
          "the fragment is from " + fragment.source() + ", not from " + stream.source);
    }
    // Under the lock, so that no run can end between a fragment's turn and its arrival.
    synchronized (journal) {
      if (take(number, fragment.envelope().bytes())) {
        Ticket ticket = new Ticket(journal, new Mark(stream, number), fragment.release());
        builder.accept(new Fragment(fragment.id(), stream.source, fragment.clusters(), ticket));
        return;
      }
    }
    Strays.release(fragment);
  }

  @Override
  public void skip(long number) {
    synchronized (journal) {
      if (take(number, 0)) {
        journal.settleIfWaiting(new Mark(stream, number));
      }
    }
  }

  /** Returns whether a fragment is new. */
  private boolean take(long number, long bytes) {
    if (!isOpen()) {
      return false;
    }
    checkTurn(number);
    if (isOutOfCredit()) {
      throw new IllegalArgumentException("fragment " + number + " was sent without credit");
    }
    next = number + 1;
    if (number >= stream.released.firstAbsent()) {
      onCredit.add(new Sent(number, bytes));
      bytesOnCredit += bytes;
    }
    return !stream.hasHad(number) && stream.waiting.add(number);
  }

  /** A source may pass over fragments that have been released since it connected. */
  private void checkTurn(long number) {
    if (number < next || number > Math.max(next, stream.released.firstAbsent())) {
      throw new IllegalArgumentException("number " + number + " came where " + next + " was due");
    }
  }

  @Override
  public void end(long count) {
    synchronized (journal) {
      if (isOpen()) {
        checkTurn(count);
        ended = true;
      }
    }
  }

  void returnCredit() {
    if (isOutOfCredit()) {
      heldUntil = clock.getAsLong();
    }
    while (!onCredit.isEmpty() && onCredit.element().number() < stream.released.firstAbsent()) {
      bytesOnCredit -= onCredit.remove().bytes();
    }
  }

  /** Returns when the source last could not send: the far future if it still cannot. */
  long lastHeld() {
    return isOutOfCredit() ? Long.MAX_VALUE : heldUntil;
  }

  private boolean isOutOfCredit() {
    return bytesOnCredit >= budget.getAsLong();
  }
}
