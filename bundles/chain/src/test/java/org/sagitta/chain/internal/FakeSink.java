package org.sagitta.chain.internal;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;

/** A sink whose events become durable when it finishes. */
final class FakeSink implements TrackSink {
  final List<Outcome> outcomes = new CopyOnWriteArrayList<>();
  final Map<String, Long> durable = new ConcurrentHashMap<>();
  final AtomicInteger finishes = new AtomicInteger();

  /** Each write takes a permit. */
  Semaphore gate = new Semaphore(Integer.MAX_VALUE);

  /** So does each finish. */
  Semaphore lastGate = new Semaphore(Integer.MAX_VALUE);

  boolean lossy;
  boolean durableAtOnce;
  volatile long fullAt = -1;
  volatile boolean abandoned;
  boolean deaf;
  Selection selection = Selection.ALL;

  List<Long> numbers() {
    return outcomes.stream().map(outcome -> outcome.admission().id().number()).toList();
  }

  @Override
  public String destination() {
    return "memory";
  }

  @Override
  public boolean lossy() {
    return lossy;
  }

  @Override
  public void write(Outcome outcome) throws IOException, InterruptedException {
    if (deaf) {
      gate.acquireUninterruptibly();
    } else {
      gate.acquire();
    }
    if (outcomes.size() == fullAt) {
      throw new IOException("the disk is full");
    }
    outcomes.add(outcome);
    if (durableAtOnce) {
      makeDurable(outcome);
    }
  }

  @Override
  public Selection selection() {
    return selection;
  }

  @Override
  public void abandon() {
    abandoned = true;
  }

  @Override
  public void finish() {
    lastGate.acquireUninterruptibly();
    outcomes.forEach(this::makeDurable);
    finishes.incrementAndGet();
  }

  @Override
  public OptionalLong durable(String reader) {
    return durable.containsKey(reader)
        ? OptionalLong.of(durable.get(reader))
        : OptionalLong.empty();
  }

  private void makeDurable(Outcome outcome) {
    durable.put(outcome.admission().position().reader(), outcome.admission().position().index());
  }
}
