package org.sagitta.zeromq.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import zmq.Msg;

/** What both ends do alike with their sockets. */
final class Frames {
  /** How long a socket waits for a message before its thread looks at other things. */
  private static final int POLL_MILLIS = 5;

  private static final int LINGER_MILLIS = 500;
  private static final int HANDSHAKE_MILLIS = 5000;

  /** One more than any message has, with its sender. */
  private static final int MOST_KEPT = 4;

  private Frames() {}

  /** Returns a socket that drops nothing for want of room, since credits bound what is sent. */
  static ZMQ.Socket open(ZContext context, SocketType type) {
    context.setLinger(LINGER_MILLIS);
    ZMQ.Socket socket = context.createSocket(type);
    socket.setSndHWM(0);
    socket.setReceiveTimeOut(POLL_MILLIS);
    socket.setHandshakeIvl(HANDSHAKE_MILLIS);
    socket.setTCPKeepAlive(1);
    socket.setMsgAllocator(PooledFrame.allocator());
    return socket;
  }

  /** Lifts the bound on what waits to be read, at which JeroMQ hands a frame on still encrypted. */
  static void prepareForCurve(ZMQ.Socket socket) {
    socket.setRcvHWM(0);
  }

  /** Returns the frames of the next message, or none if it does not come soon. */
  static List<Msg> receive(ZMQ.Socket socket) {
    List<Msg> frames = new ArrayList<>();
    for (Msg frame = socket.recvMsg();
        frame != null;
        frame = socket.hasReceiveMore() ? socket.recvMsg() : null) {
      if (frames.size() < MOST_KEPT) {
        frames.add(frame);
      }
    }
    return frames;
  }

  /** Returns a view of a frame's bytes. */
  static ByteBuffer bytes(Msg frame) {
    return frame.buf().slice(0, frame.size());
  }

  /** Sends a message if there is a connection. The protocols make up for any that is lost. */
  static void send(ZMQ.Socket socket, Message message, @Nullable ByteBuffer body) {
    // Slices, since JeroMQ sends a large buffer up to its capacity, whatever its limit.
    int more = body == null ? 0 : ZMQ.SNDMORE;
    if (socket.sendByteBuffer(message.encode().finish().slice(), more | ZMQ.DONTWAIT) >= 0
        && body != null) {
      socket.sendByteBuffer(body.slice(), ZMQ.DONTWAIT);
    }
  }

  /** Words the failure of a bind or a connect. */
  static String describe(RuntimeException failure) {
    return failure instanceof ZMQException zmq
        ? ZMQ.Error.findByCode(zmq.getErrorCode()).getMessage()
        : "it is no address like tcp://127.0.0.1:5610";
  }
}
