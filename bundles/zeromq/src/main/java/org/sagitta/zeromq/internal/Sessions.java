package org.sagitta.zeromq.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.fragments.EventBuilder;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.api.fragments.Inlet;
import org.sagitta.support.wire.EventMessage;
import org.sagitta.zeromq.internal.Message.Hello;
import org.sagitta.zeromq.internal.Message.Status;
import zmq.Msg;

/** Sagitta's end of the protocol for fragments: a session for each source, on an {@link Inlet}. */
final class Sessions implements Server.Handler {
  /** Progress is reported this often, so that many sources do not flood their senders. */
  private static final Duration REPORT = Duration.ofMillis(10);

  private static final class Session {
    final long id = ThreadLocalRandom.current().nextLong();
    final ByteBuffer connection;
    final Hello hello;
    final Inlet inlet;
    long lastHeard = System.nanoTime();
    boolean ended;
    @Nullable Status reported;

    Session(ByteBuffer connection, Hello hello, Inlet inlet) {
      this.connection = connection;
      this.hello = hello;
      this.inlet = inlet;
    }
  }

  private final Server server;
  private final Supplier<Optional<EventBuilder>> builder;
  private final long maxBytes;
  private final Map<String, Session> bySource = new HashMap<>();
  private final Map<Long, Session> byId = new HashMap<>();
  private long lastReport = System.nanoTime();

  Sessions(Server server, Supplier<Optional<EventBuilder>> builder, long maxBytes) {
    this.server = server;
    this.builder = builder;
    this.maxBytes = maxBytes;
  }

  @Override
  public void handle(ByteBuffer connection, Message message, @Nullable Msg body) {
    if (message instanceof Hello hello) {
      greet(connection, hello);
    } else if (message instanceof Message.Data data) {
      inSession(connection, data.session(), session -> take(session, data.number(), body));
    } else if (message instanceof Message.End end) {
      inSession(
          connection,
          end.session(),
          session -> {
            session.inlet.end(end.count());
            session.ended = session.inlet.isOpen();
          });
    } else {
      throw new IllegalArgumentException("this socket takes fragments, and sends no tracks");
    }
  }

  private void greet(ByteBuffer connection, Hello hello) {
    Session old = bySource.get(hello.source());
    if (old != null) {
      boolean sameConnection = old.connection.equals(connection);
      boolean sameStream = old.hello.stream() == hello.stream();
      if (sameConnection && sameStream) {
        old.lastHeard = System.nanoTime();
        old.reported = null;
        return;
      }
      if (!sameConnection
          && !sameStream
          && !old.ended
          && System.nanoTime() - old.lastHeard < Message.SILENCE.toNanos()) {
        throw new IllegalArgumentException("another sender is the source " + hello.source());
      }
    }
    if (hello.first() < 0) {
      throw new IllegalArgumentException("the first number, " + hello.first() + ", is negative");
    }
    builder
        .get()
        .flatMap(found -> found.connect(hello.source(), hello.stream(), hello.first()))
        .ifPresent(inlet -> open(new Session(connection, hello, inlet)));
  }

  private void open(Session session) {
    Session old = bySource.put(session.hello.source(), session);
    if (old != null) {
      byId.remove(old.id);
    }
    byId.put(session.id, session);
  }

  /**
   * What was sent in an earlier session is ignored, since it comes again. A breach of the rules
   * ends the session, and the source's next heartbeat starts a new one.
   */
  private void inSession(ByteBuffer connection, long id, Consumer<Session> action) {
    Session session = byId.get(id);
    if (session != null && session.connection.equals(connection)) {
      session.lastHeard = System.nanoTime();
      try {
        action.accept(session);
      } catch (IllegalArgumentException e) {
        end(session);
        throw e;
      }
    }
  }

  private void take(Session session, long number, @Nullable Msg body) {
    if (body == null) {
      session.inlet.skip(number);
      return;
    }
    String source = session.hello.source();
    try {
      EventMessage event = EventMessage.decode(Frames.bytes(body));
      if (!event.source().equals(source)) {
        throw new IOException("the fragment is from " + event.source() + ", not from " + source);
      }
      session.inlet.put(
          number,
          new Fragment(event.id(), source, event.clusters(), () -> PooledFrame.release(body)));
    } catch (IOException damaged) {
      session.inlet.skip(number);
      server.refuse(session.connection, source, number, damaged);
    }
  }

  private void end(Session session) {
    bySource.remove(session.hello.source());
    byId.remove(session.id);
  }

  @Override
  public void tick() {
    if (System.nanoTime() - lastReport >= REPORT.toNanos()) {
      flush();
    }
  }

  @Override
  public void flush() {
    lastReport = System.nanoTime();
    List.copyOf(byId.values()).forEach(this::report);
  }

  private void report(Session session) {
    boolean open = session.inlet.isOpen();
    Status status =
        new Status(
            session.hello.source(), session.id, session.inlet.progress(), maxBytes, session.ended);
    if (!status.equals(session.reported)) {
      session.reported = status;
      server.send(session.connection, status, null);
    }
    if (!open) {
      end(session);
    }
  }
}
