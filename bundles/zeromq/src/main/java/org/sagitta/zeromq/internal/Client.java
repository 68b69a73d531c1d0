package org.sagitta.zeromq.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sagitta.zeromq.Keys;
import org.sagitta.zeromq.Peer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import zmq.Msg;

/** The connecting end. One thread calls it. */
public final class Client implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Client.class);
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** A message, with its second frame or else an empty one. */
  public record Received(Message message, ByteBuffer body) {}

  private final ZContext context = new ZContext();
  private final ZMQ.Socket socket = Frames.open(context, SocketType.DEALER);
  private final String address;
  private long lastHeard = System.nanoTime();
  private long lastBeat = System.nanoTime() - Message.HEARTBEAT.toNanos();

  /** Connects now or whenever the peer is there, and again after any break. */
  public Client(Peer peer) throws IOException {
    address = peer.address();
    try {
      socket.setImmediate(false); // Nothing is queued while there is no connection.
      if (peer.serverKey() != null && peer.ownKey() != null) {
        Frames.prepareForCurve(socket);
        socket.setCurveServerKey(Keys.publicKey(peer.serverKey()));
        socket.setCurvePublicKey(Keys.publicKey(peer.ownKey()));
        socket.setCurveSecretKey(Keys.secretKey(peer.ownKey()));
      } else if (peer.serverKey() != null || peer.ownKey() != null) {
        throw new IOException("CURVE needs both the server's public key and your own secret one");
      }
      socket.connect(address);
    } catch (IOException e) {
      close();
      throw e;
    } catch (ZMQException | IllegalArgumentException e) {
      close();
      throw new IOException("cannot connect to " + address + ": " + Frames.describe(e), e);
    }
  }

  /** Sends a message, with a second frame or none. */
  public void send(Message message, @Nullable ByteBuffer body) {
    Frames.send(socket, message, body);
  }

  /** Returns true once for each heartbeat. */
  public boolean isBeatDue() {
    long now = System.nanoTime();
    if (now - lastHeard > PATIENCE.toNanos()) {
      LOG.warn("No answer from {}; is a chain running there, and do the keys match?", address);
      lastHeard = now;
    }
    if (now - lastBeat < Message.HEARTBEAT.toNanos()) {
      return false;
    }
    lastBeat = now;
    return true;
  }

  /** Returns the next message, if one comes within so many milliseconds. */
  public Optional<Received> receive(int millis) throws IOException {
    socket.setReceiveTimeOut(millis);
    List<Msg> frames = Frames.receive(socket);
    if (frames.isEmpty()) {
      return Optional.empty();
    }
    lastHeard = System.nanoTime();
    ByteBuffer body = frames.size() > 1 ? Frames.bytes(frames.get(1)) : ByteBuffer.allocate(0);
    return Optional.of(new Received(Message.decode(frames.get(0).data()), body));
  }

  @Override
  public void close() {
    context.close();
  }
}
