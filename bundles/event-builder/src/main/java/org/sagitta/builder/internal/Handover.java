package org.sagitta.builder.internal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Readout;
import org.sagitta.api.fragments.Fragment;

/**
 * Gives built events to the chain. A run that stops may turn down the event that it has just read,
 * so the last one is held until the chain has asked for another, or acknowledged it.
 */
final class Handover {
  private final Assembler assembler;
  private final Journal journal;
  private final RunClock clock;
  private final AtomicReference<@Nullable Built> unconfirmed = new AtomicReference<>();
  private volatile long run = -1;

  Handover(Assembler assembler, Journal journal, RunClock clock) {
    this.assembler = assembler;
    this.journal = journal;
    this.clock = clock;
  }

  EventReader.Cursor open(long position, Flow flow) {
    if (flow.run() != run) {
      run = flow.run();
      assembler.forget();
    }
    clock.follow(flow);
    Built last = unconfirmed.get();
    if (last != null
        && last.position() >= position
        && !journal.hasEventsBetween(position, last.position())) {
      journal.open(last.position() + 1);
    } else {
      unconfirmed.set(null);
      if (journal.hasEventsBetween(position, Long.MAX_VALUE)) {
        assembler.startOver();
      }
      journal.open(position);
    }
    return new Pass(position);
  }

  /** Gives up the event that may not have reached the chain, and cannot come again. */
  List<Fragment> drain() {
    Built last = unconfirmed.getAndSet(null);
    if (last == null || last.resendable()) {
      return List.of();
    }
    Readout.Complete event = last.event();
    return List.of(new Fragment(event.id(), event.source(), event.clusters(), event.release()));
  }

  private final class Pass implements EventReader.Cursor {
    private long position;
    private long skipped;

    Pass(long position) {
      this.position = position;
    }

    @Override
    public Optional<Readout> next() throws IOException, InterruptedException {
      Built last = unconfirmed.getAndSet(null);
      if (last != null && last.position() < position) {
        last.event().release().run();
        last = null;
      }
      Built built = last != null ? last : assembler.next().orElse(null);
      if (built == null) {
        return Optional.empty();
      }
      unconfirmed.set(built);
      journal.flush();
      skipped = built.position() - position;
      position = built.position() + 1;
      return Optional.of(built.offer());
    }

    @Override
    public long skipped() {
      return skipped;
    }

    @Override
    public void acknowledge(long durable) {
      unconfirmed.updateAndGet(last -> last != null && last.position() <= durable ? null : last);
      journal.acknowledge(durable);
    }

    @Override
    public void close() {
      clock.follow(null);
    }
  }
}
