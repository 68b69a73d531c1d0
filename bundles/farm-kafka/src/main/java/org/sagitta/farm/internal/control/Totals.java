package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * What the latest reductions have found out about the whole farm.
 *
 * @param round the number of the last round that changed them
 * @param missing the workers that did not answer in it
 * @param tally from the same round as the mark, which is the last that heard of every lane
 */
public record Totals(long round, List<String> missing, long lowWaterMark, Tally tally) {
  private static final String MAGIC = "SGT1";

  /** Returns those of a new farm. */
  public static Totals none() {
    return new Totals(0, List.of(), 0, Tally.EMPTY);
  }

  /** Returns whether others say the same, in whichever round. */
  public boolean agreeWith(Totals other) {
    return new Totals(other.round, missing, lowWaterMark, tally).equals(other);
  }

  ByteBuffer encode() {
    return tally
        .writeTo(new WireWriter(MAGIC).int64(round).texts(missing).int64(lowWaterMark))
        .finish();
  }

  static Totals decode(ByteBuffer bytes) throws IOException {
    WireReader in = new WireReader(bytes, MAGIC);
    return in.end(new Totals(in.int64(), in.texts(), in.int64(), Tally.read(in)));
  }
}
