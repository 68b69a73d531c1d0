package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * How far a lane's results are safe. Whoever gets the lane goes on from here, tally and all, so an
 * event that is redone counts once.
 *
 * @param position that of the lane's oldest unfinished event
 * @param offset where to read on in the events
 * @param tries how often that event has been begun, as far as is known
 * @param underWay whether the last of those had not ended; to a new owner, a sign of a crash
 * @param tally of the lane's events before the position
 */
public record Progress(long position, long offset, int tries, boolean underWay, Tally tally) {
  private static final String MAGIC = "SGL1";

  /** Returns that of a lane which has never been saved. */
  public static Progress start(int lane) {
    return new Progress(lane, 0, 0, false, Tally.EMPTY);
  }

  ByteBuffer encode() {
    WireWriter out = new WireWriter(MAGIC).int64(position).int64(offset);
    return tally.writeTo(out.int32(tries).flag(underWay)).finish();
  }

  static Progress decode(ByteBuffer bytes) throws IOException {
    WireReader in = new WireReader(bytes, MAGIC);
    return in.end(new Progress(in.int64(), in.int64(), in.int32(), in.flag(), Tally.read(in)));
  }
}
