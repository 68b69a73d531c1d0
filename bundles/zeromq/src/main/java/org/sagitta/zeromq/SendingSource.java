package org.sagitta.zeromq;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.zeromq.internal.Message;
import org.sagitta.zeromq.internal.Message.Status;

/** What a sender knows of one of its sources: its session, its turn and its credit. */
final class SendingSource {
  private record Sent(long number, long bytes, Runnable release) {}

  final String name;
  private final Deque<Sent> onCredit = new ArrayDeque<>();
  private long bytesOnCredit;

  /** Null until Sagitta has answered. */
  private @Nullable Status status;

  private long next;
  private boolean endSent;

  SendingSource(String name) {
    this.name = name;
  }

  void update(Status news) {
    long released = news.progress().released();
    if (status == null || status.session() != news.session()) {
      onCredit.clear();
      bytesOnCredit = 0;
      next = released;
      endSent = false;
    }
    status = news;
    next = Math.max(next, released);
    while (!onCredit.isEmpty() && onCredit.element().number() < released) {
      Sent arrived = onCredit.remove();
      bytesOnCredit -= arrived.bytes();
      arrived.release().run();
    }
  }

  boolean isKnown() {
    return status != null;
  }

  long next() {
    return next;
  }

  long acknowledged() {
    return status == null ? 0 : status.progress().acknowledged();
  }

  long maxBytes() {
    return known().maxBytes();
  }

  boolean hasCredit() {
    return bytesOnCredit < known().progress().creditBytes();
  }

  boolean isComplete(long count) {
    return status != null && status.ended() && acknowledged() >= count;
  }

  /**
   * Returns the head of the next fragment, which takes so many bytes of the credit, and is released
   * once Sagitta has it.
   */
  Message.Data takeTurn(long bytes, Runnable release) {
    onCredit.add(new Sent(next, bytes, release));
    bytesOnCredit += bytes;
    return new Message.Data(known().session(), next++);
  }

  /** Returns the end of the run, once in each session. */
  Optional<Message> end() {
    boolean due = !endSent;
    endSent = true;
    return due ? Optional.of(new Message.End(known().session(), next)) : Optional.empty();
  }

  private Status known() {
    return Objects.requireNonNull(status);
  }
}
