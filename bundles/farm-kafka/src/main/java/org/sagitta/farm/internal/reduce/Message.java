package org.sagitta.farm.internal.reduce;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Schedule;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/** What members tell each other. A set of members is a set of their ranks in the {@link Plan}. */
public sealed interface Message {
  /** Starts every message. */
  String MAGIC = "SGM1";

  /** Returns what tells its round from all others, also from one with the same number. */
  long token();

  /** Returns its bytes. */
  ByteBuffer encode();

  /**
   * Starts a round.
   *
   * @param members the starter, and then the others; a member's place here is its rank
   */
  record Plan(long token, Round round, List<String> members, Duration patience) implements Message {
    @Override
    public ByteBuffer encode() {
      WireWriter out = head(0, token).text(round.section()).text(round.subject());
      out.int64(round.number()).text(round.reducer()).int32(round.schedule().fanIn());
      return out.flag(round.toAll()).texts(members).int64(patience.toMillis()).finish();
    }
  }

  /** The combined values of some members. */
  record Part(long token, BitSet members, ByteBuffer value) implements Message {
    @Override
    public ByteBuffer encode() {
      return head(1, token).bytes(bytesOf(members)).bytes(value).finish();
    }
  }

  /** Asks the members whose values have not come to send them straight to a leader. */
  record Recall(long token, int leader, BitSet members) implements Message {
    @Override
    public ByteBuffer encode() {
      return head(2, token).int32(leader).bytes(bytesOf(members)).finish();
    }
  }

  /**
   * Ends a round.
   *
   * @param value empty unless the result goes to all
   */
  record Done(long token, BitSet members, ByteBuffer value) implements Message {
    @Override
    public ByteBuffer encode() {
      return head(3, token).bytes(bytesOf(members)).bytes(value).finish();
    }
  }

  /** Reads one. Its value is a view of the bytes. */
  static Message decode(ByteBuffer bytes) throws WireException {
    WireReader in = new WireReader(bytes, MAGIC);
    int kind = in.choice("the kind of message", 4);
    long token = in.int64();
    return in.end(
        switch (kind) {
          case 0 -> new Plan(token, round(in), in.texts(), Duration.ofMillis(in.int64()));
          case 1 -> new Part(token, BitSet.valueOf(in.bytes()), in.bytes().slice());
          case 2 -> new Recall(token, in.int32(), BitSet.valueOf(in.bytes()));
          default -> new Done(token, BitSet.valueOf(in.bytes()), in.bytes().slice());
        });
  }

  private static Round round(WireReader in) throws WireException {
    return new Round(
        in.text(),
        in.text(),
        in.int64(),
        in.text(),
        new Schedule(in.choice("the fan-in", Integer.MAX_VALUE + 1L)),
        in.flag());
  }

  private static WireWriter head(int kind, long token) {
    return new WireWriter(MAGIC).int32(kind).int64(token);
  }

  private static ByteBuffer bytesOf(BitSet members) {
    return ByteBuffer.wrap(members.toByteArray());
  }
}
