package org.sagitta.farm.internal.member;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.LongStream;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.control.Tally;
import org.sagitta.farm.internal.control.Totals;
import org.sagitta.farm.internal.reduce.Reducers;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * What some workers add to the farm's totals.
 *
 * <p>While a lane changes hands, two workers may report it, or none. So each lane's reports are
 * counted, and only a round that has just one of each says anything about the farm.
 *
 * @param reports for each lane, how many it has
 * @param oldestUnfinished the lowest position that is not safe in any of those lanes
 */
record Share(ByteBuffer reports, long oldestUnfinished, Tally tally) {
  private static final String MAGIC = "SGH1";

  /** Combines shares by the sum, the minimum and the histograms' merge. */
  static final Reducer REDUCER =
      Reducers.of("sagitta.totals", (a, b) -> decode(a).plus(decode(b)).encode());

  /** Returns the share of a worker with these lanes. */
  static Share of(List<Progress> held, int lanes) throws WireException {
    long[] reports = new long[lanes];
    held.forEach(lane -> reports[(int) (lane.position() % lanes)]++);
    return new Share(
        Reducer.pack(reports),
        held.stream().mapToLong(Progress::position).min().orElse(Long.MAX_VALUE),
        Tally.sum(held.stream().map(Progress::tally).toList()));
  }

  private Share plus(Share other) throws IOException {
    return new Share(
        Reducers.SUM.combine(reports, other.reports),
        Math.min(oldestUnfinished, other.oldestUnfinished),
        Tally.sum(List.of(tally, other.tally)));
  }

  /** Returns the totals after a round. The low-water mark never goes back. */
  static Totals totalsAfter(Reduced round, Totals before) throws IOException {
    long number = round.round().number();
    if (round.value().hasRemaining()) {
      Share all = decode(round.value());
      if (LongStream.of(Reducer.unpack(all.reports)).allMatch(count -> count == 1)
          && all.oldestUnfinished >= before.lowWaterMark()) {
        return new Totals(number, round.missing(), all.oldestUnfinished, all.tally);
      }
    }
    return new Totals(number, round.missing(), before.lowWaterMark(), before.tally());
  }

  ByteBuffer encode() {
    return tally.writeTo(new WireWriter(MAGIC).bytes(reports).int64(oldestUnfinished)).finish();
  }

  private static Share decode(ByteBuffer bytes) throws IOException {
    WireReader in = new WireReader(bytes, MAGIC);
    ByteBuffer reports = in.bytes().order(ByteOrder.BIG_ENDIAN);
    return in.end(new Share(reports, in.int64(), Tally.read(in)));
  }
}
