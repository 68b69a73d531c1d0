package org.sagitta.zeromq.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Alarms;
import org.sagitta.support.SettingsException;
import org.sagitta.support.wire.WireException;
import org.sagitta.zeromq.Keys;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.zeromq.SocketType;
import org.zeromq.ZAuth;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import zmq.Msg;

/** A bound socket with a thread of its own, which counts and refuses what it cannot take. */
final class Server implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Server.class);
  private static final Duration ALARM_STANDS = Duration.ofMinutes(1);
  private static final int LONGEST_REASON = 300;

  /** What CURVE adds to a frame, and more. */
  private static final int CIPHER_BYTES = 64;

  /** Speaks one of the protocols. Only the server's thread calls it. */
  interface Handler {
    /**
     * Takes a message from a connection.
     *
     * @throws IllegalArgumentException to refuse it
     */
    void handle(ByteBuffer connection, Message message, @Nullable Msg body);

    /** Is called after each message, and every few milliseconds without one. */
    void tick();

    /** Sends whatever is due, since the socket is about to close. */
    default void flush() {}
  }

  private final ZContext context = new ZContext();
  private final ZMQ.Socket socket = Frames.open(context, SocketType.ROUTER);
  private final Alarms alarms;
  private final String address;
  private @Nullable ZAuth guard;
  private @Nullable Thread thread;
  private volatile boolean closed;
  private long refusals;
  private long lastRefusal;

  /** Binds, or refuses the settings. A larger frame than maxBytes ends its connection. */
  Server(String bind, CurveConfig curve, long maxBytes, Alarms alarms) {
    this.alarms = alarms;
    try {
      socket.setMaxMsgSize(maxBytes + CIPHER_BYTES);
      secure(curve);
      address = bind(bind);
    } catch (SettingsException e) {
      release();
      throw e;
    }
    if (guard == null && !address.matches("tcp://(127\\.|\\[::1]).*")) {
      LOG.warn("Anyone who can reach {} may use it; set secretKey and peerKeys", address);
    }
  }

  private void secure(CurveConfig curve) {
    if (curve.secretKey().isEmpty() && curve.peerKeys().isEmpty()) {
      return;
    }
    if (curve.peerKeys().isEmpty() || !Files.isDirectory(Path.of(curve.peerKeys()))) {
      throw new SettingsException("peerKeys", "CURVE needs a folder with the peers' public keys");
    }
    try {
      Frames.prepareForCurve(socket);
      socket.setCurveServer(true);
      socket.setCurveSecretKey(Keys.secretKey(Path.of(curve.secretKey())));
    } catch (IOException e) {
      throw new SettingsException("secretKey", String.valueOf(e.getMessage()));
    }
    guard =
        new ZAuth(context).configureCurve(Path.of(curve.peerKeys()).toAbsolutePath().toString());
  }

  private String bind(String wanted) {
    try {
      socket.bind(wanted);
      return socket.getLastEndpoint();
    } catch (ZMQException | IllegalArgumentException e) {
      throw new SettingsException("bind", "cannot bind " + wanted + ": " + Frames.describe(e));
    }
  }

  /** Returns where it listens, with the port that a wildcard got. */
  String address() {
    return address;
  }

  void start(Handler handler) {
    thread = new Thread(() -> serve(handler), "sagitta-zeromq");
    thread.setDaemon(true);
    thread.start();
  }

  private void serve(Handler handler) {
    try {
      while (!closed) {
        List<Msg> frames = Frames.receive(socket);
        if (!frames.isEmpty()) {
          dispatch(frames, handler);
        } else if (refusals > 0 && System.nanoTime() - lastRefusal > ALARM_STANDS.toNanos()) {
          alarms.clear(alarm());
        }
        handler.tick();
      }
      handler.flush();
    } catch (RuntimeException | Error e) {
      alarms.raise(alarm(), address + " no longer serves: " + e);
      throw e;
    }
  }

  private void dispatch(List<Msg> frames, Handler handler) {
    ByteBuffer connection = ByteBuffer.wrap(frames.get(0).data());
    try {
      if (frames.size() > 3) {
        throw new IllegalArgumentException("a message has at most two frames");
      }
      Msg body = frames.size() == 3 ? frames.get(2) : null;
      handler.handle(connection, Message.decode(frames.get(1).data()), body);
    } catch (WireException | IllegalArgumentException e) {
      refuse(connection, "", Message.Refusal.NONE, e);
    }
  }

  void send(ByteBuffer connection, Message message, @Nullable ByteBuffer body) {
    socket.sendByteBuffer(connection.duplicate(), ZMQ.SNDMORE);
    Frames.send(socket, message, body);
  }

  /** Counts a message that was not taken, and tells its sender why. */
  void refuse(ByteBuffer connection, String source, long number, Exception cause) {
    String text = String.valueOf(cause.getMessage());
    String reason =
        text.substring(0, Math.min(text.length(), LONGEST_REASON)).replaceAll("\\p{Cc}", " ");
    long now = System.nanoTime();
    // Ever more rarely, so that a looping peer fills no log.
    if (Long.bitCount(++refusals) == 1 || now - lastRefusal > ALARM_STANDS.toNanos()) {
      alarms.raise(alarm(), "refused messages: " + refusals + "; the last because " + reason);
    }
    lastRefusal = now;
    send(connection, new Message.Refusal(source, number, reason), null);
  }

  private String alarm() {
    return "zeromq." + address;
  }

  @Override
  public void close() {
    closed = true;
    try {
      if (thread != null) {
        thread.join();
      }
      release();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (refusals > 0) {
      LOG.warn("{} has refused {} messages", address, refusals);
    }
    alarms.clear(alarm());
  }

  private void release() {
    // The socket goes first, since without its guard it would admit anyone.
    socket.close();
    if (guard != null) {
      guard.destroy();
    }
    context.close();
  }
}
