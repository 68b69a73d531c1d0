package org.sagitta.zeromq.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;
import zmq.Msg;

/**
 * Sagitta's end of the protocol for tracks. It keeps each result until the one receiver has stored
 * it. The chain's thread adds to it, and the server's thread sends.
 */
final class Outbox implements Server.Handler {
  /** A result, or the end of a run. */
  private sealed interface Item {}

  private record Result(Position position, TrackingSettings settings, ByteBuffer body)
      implements Item {}

  private record Done(long token) implements Item {}

  private final Server server;
  private final long maxBytes;
  private final Deque<Item> unsent = new ArrayDeque<>();
  private final Deque<Item> sent = new ArrayDeque<>();
  private final Set<String> readers = new LinkedHashSet<>();

  /** Each reader's last position that a receiver has stored, or -1, once one has said so. */
  private final Map<String, Long> stored = new HashMap<>();

  private @Nullable ByteBuffer receiver;
  private long lastHeard;
  private long session;
  private long creditBytes;
  private String settingsSent = "";
  private long bytes;
  private long bytesSent;
  private boolean closed;

  Outbox(Server server, long maxBytes) {
    this.server = server;
    this.maxBytes = maxBytes;
  }

  /** Returns a reader's last stored position or -1; or nothing, if no receiver says so in time. */
  synchronized OptionalLong awaitStored(String reader, Duration time) throws InterruptedException {
    readers.add(reader);
    await(() -> stored.containsKey(reader), time);
    Long position = stored.get(reader);
    return position == null ? OptionalLong.empty() : OptionalLong.of(position);
  }

  /** Adds a result once there is room. */
  synchronized void add(Outcome.Admission event, ByteBuffer body)
      throws IOException, InterruptedException {
    while (!closed && bytes >= maxBytes) {
      wait();
    }
    checkOpen();
    readers.add(event.position().reader());
    unsent.add(new Result(event.position(), event.settings(), body));
    bytes += body.remaining();
  }

  /** Ends a run, and waits until the receiver has stored all of it. */
  synchronized void finish() throws IOException, InterruptedException {
    if (!isEmpty() || hasReceiver()) {
      addEnd();
    }
    while (!closed && !isEmpty()) {
      if (bytes == 0 && !hasReceiver()) {
        drop(); // Only the end is left, and nobody to hear it.
      } else {
        wait(Message.HEARTBEAT.toMillis());
      }
    }
    checkOpen();
  }

  /** Gives the receiver a moment to store what there is, and leaves the rest to the next run. */
  synchronized void abandon() throws InterruptedException {
    if (!isEmpty()) {
      addEnd();
      await(this::isEmpty, Message.SILENCE);
    }
    if (!isEmpty()) {
      drop();
      stored.clear();
    }
  }

  synchronized void close() {
    closed = true;
    notifyAll();
  }

  private void addEnd() {
    if (!((unsent.isEmpty() ? sent : unsent).peekLast() instanceof Done)) {
      unsent.add(new Done(token()));
    }
  }

  private void drop() {
    unsent.clear();
    sent.clear();
    bytes = 0;
    startSession();
  }

  private boolean isEmpty() {
    return unsent.isEmpty() && sent.isEmpty();
  }

  private boolean hasReceiver() {
    return receiver != null && System.nanoTime() - lastHeard < Message.SILENCE.toNanos();
  }

  private void checkOpen() throws IOException {
    if (closed) {
      throw new IOException("the sink at " + server.address() + " has been stopped");
    }
  }

  private void await(BooleanSupplier condition, Duration time) throws InterruptedException {
    long end = System.nanoTime() + time.toNanos();
    while (!closed && !condition.getAsBoolean() && end - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
  }

  @Override
  public synchronized void handle(ByteBuffer connection, Message message, @Nullable Msg body) {
    if (!(message instanceof Message.Have have)) {
      throw new IllegalArgumentException("this socket sends tracks, and takes no fragments");
    }
    if (!connection.equals(receiver)) {
      if (hasReceiver()) {
        return; // It may be the same one, whose last connection has not been silent for long.
      }
      receiver = connection;
      startSession();
    }
    lastHeard = System.nanoTime();
    if (have.session() == session) {
      acknowledge(have);
    }
    server.send(connection, new Message.Query(session, List.copyOf(readers)), null);
  }

  /** Nothing is sent until the receiver has said what it has. */
  private void startSession() {
    session = token();
    creditBytes = 0;
    bytesSent = 0;
    settingsSent = "";
    while (!sent.isEmpty()) {
      unsent.addFirst(sent.removeLast());
    }
  }

  private void acknowledge(Message.Have have) {
    creditBytes = have.creditBytes();
    have.stored().stream()
        .filter(last -> readers.contains(last.reader()))
        .forEach(last -> stored.merge(last.reader(), last.index(), Math::max));
    while (!sent.isEmpty() && isStored(sent.element(), have.done())) {
      long size = size(sent.remove());
      bytesSent -= size;
      bytes -= size;
    }
    notifyAll();
  }

  private boolean isStored(Item item, long done) {
    return item instanceof Result result ? isStored(result) : ((Done) item).token() == done;
  }

  private boolean isStored(Result result) {
    return result.position().index() <= stored.getOrDefault(result.position().reader(), -1L);
  }

  @Override
  public synchronized void tick() {
    // An end needs no credit, since a receiver may store nothing until it comes.
    while (receiver != null
        && creditBytes > 0
        && !unsent.isEmpty()
        && (bytesSent < creditBytes || unsent.element() instanceof Done)) {
      Item item = unsent.remove();
      if (item instanceof Result result && isStored(result)) {
        bytes -= size(result);
        notifyAll();
      } else {
        send(receiver, item);
        sent.add(item);
        bytesSent += size(item);
      }
    }
  }

  private void send(ByteBuffer connection, Item item) {
    if (item instanceof Result result) {
      TrackingSettings settings = result.settings();
      Map<String, String> news =
          settings.hash().equals(settingsSent) ? Map.of() : TrackingSettingsText.toMap(settings);
      settingsSent = settings.hash();
      server.send(connection, new Message.Result(result.position(), news), result.body());
    } else {
      server.send(connection, new Message.Done(((Done) item).token()), null);
    }
  }

  private static long size(Item item) {
    return item instanceof Result result ? result.body().remaining() : 0;
  }

  /** Never 0, which is what a receiver says before it has had any. */
  private static long token() {
    return ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
  }
}
