package org.sagitta.zeromq.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.fragments.Inlet;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/** The first frame of a message. docs/zeromq.md gives the layouts and the rules. */
public sealed interface Message {
  /** Both ends of a connection hear from each other this often. */
  Duration HEARTBEAT = Duration.ofMillis(250);

  /** A peer that is silent for so long may be replaced by another. */
  Duration SILENCE = Duration.ofSeconds(2);

  /** Returns the frame. */
  WireWriter encode();

  /** Reads a frame. */
  static Message decode(byte[] frame) throws WireException {
    String magic = new String(frame, 0, Math.min(4, frame.length), UTF_8);
    WireReader in = new WireReader(ByteBuffer.wrap(frame), magic.matches("SZ.1") ? magic : "SZ?1");
    return in.end(
        switch (magic) {
          case "SZH1" -> new Hello(in.text(), in.int64(), in.int64());
          case "SZF1" -> new Data(in.int64(), in.int64());
          case "SZE1" -> new End(in.int64(), in.int64());
          case "SZS1" ->
              new Status(
                  in.text(),
                  in.int64(),
                  new Inlet.Progress(in.int64(), in.int64(), in.int64()),
                  in.int64(),
                  in.flag());
          case "SZN1" -> new Refusal(in.text(), in.int64(), in.text());
          case "SZQ1" -> new Query(in.int64(), in.texts());
          case "SZA1" -> new Have(in.int64(), in.int64(), in.int64(), in.list(Message::position));
          case "SZR1" -> new Result(position(in), in.map());
          case "SZD1" -> new Done(in.int64());
          default -> throw in.damage("no message has this kind");
        });
  }

  private static Position position(WireReader in) throws WireException {
    return new Position(in.text(), in.int64());
  }

  private static void write(WireWriter out, Position position) {
    out.text(position.reader()).int64(position.index());
  }

  /** A source's greeting and heartbeat, with the lowest number that it can still send. */
  record Hello(String source, long stream, long first) implements Message {
    @Override
    public WireWriter encode() {
      return new WireWriter("SZH1").text(source).int64(stream).int64(first);
    }
  }

  /** Heads a fragment; alone, it gives the number up. */
  record Data(long session, long number) implements Message {
    @Override
    public WireWriter encode() {
      return new WireWriter("SZF1").int64(session).int64(number);
    }
  }

  /** A source has ended its run with so many fragments. */
  record End(long session, long count) implements Message {
    @Override
    public WireWriter encode() {
      return new WireWriter("SZE1").int64(session).int64(count);
    }
  }

  /** A source's acknowledgement and credit. In a new session it starts at what is not released. */
  record Status(String source, long session, Inlet.Progress progress, long maxBytes, boolean ended)
      implements Message {
    @Override
    public WireWriter encode() {
      WireWriter out = new WireWriter("SZS1").text(source).int64(session);
      out.int64(progress.acknowledged()).int64(progress.released()).int64(progress.creditBytes());
      return out.int64(maxBytes).flag(ended);
    }
  }

  /** Says why a message was not taken; of a damaged fragment, with its source and its number. */
  record Refusal(String source, long number, String reason) implements Message {
    /** The number in a refusal of anything else. */
    public static final long NONE = -1;

    @Override
    public WireWriter encode() {
      return new WireWriter("SZN1").text(source).int64(number).text(reason);
    }
  }

  /** Asks a receiver what it has of these readers' events. */
  record Query(long session, List<String> readers) implements Message {
    @Override
    public WireWriter encode() {
      return new WireWriter("SZQ1").int64(session).texts(readers);
    }
  }

  /** A receiver's greeting, heartbeat, credit and acknowledgement of what it has stored. */
  record Have(long session, long creditBytes, long done, List<Position> stored) implements Message {
    @Override
    public WireWriter encode() {
      WireWriter out = new WireWriter("SZA1").int64(session).int64(creditBytes).int64(done);
      return out.list(stored, Message::write);
    }
  }

  /** Heads an event's result; with its settings, unless the result before it had the same. */
  record Result(Position position, Map<String, String> settings) implements Message {
    @Override
    public WireWriter encode() {
      WireWriter out = new WireWriter("SZR1");
      write(out, position);
      return out.map(settings);
    }
  }

  /** A run's results are complete. The receiver stores them all, and then returns the token. */
  record Done(long token) implements Message {
    @Override
    public WireWriter encode() {
      return new WireWriter("SZD1").int64(token);
    }
  }
}
