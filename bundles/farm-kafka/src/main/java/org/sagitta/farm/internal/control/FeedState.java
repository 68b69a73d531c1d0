package org.sagitta.farm.internal.control;

import java.nio.ByteBuffer;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * How far the feeder has come. It is written in one transaction with the events that it counts.
 *
 * @param feeder names the one call that may feed now
 * @param reader the name of the reader that it feeds from
 * @param fed the position that the next event gets in the farm
 * @param readerPosition the position of that event in its reader
 * @param ended whether the reader has given its last event
 */
public record FeedState(
    String feeder, String reader, long fed, long readerPosition, boolean ended, Stamps stamps) {
  /** That of a new farm. */
  static final FeedState NONE = new FeedState("", "", 0, 0, false, Stamps.NONE);

  private static final String MAGIC = "SGF1";

  /** Returns the state after a feeder has taken over. Another reader starts from its beginning. */
  public FeedState takenOver(String newFeeder, String newReader) {
    return newReader.equals(reader)
        ? new FeedState(newFeeder, reader, fed, readerPosition, false, stamps)
        : new FeedState(newFeeder, newReader, fed, 0, false, stamps.forAnotherReader());
  }

  /** Returns the state after more events, among which the reader has skipped some positions. */
  public FeedState after(int events, long skipped, boolean end, Stamps now) {
    return new FeedState(feeder, reader, fed + events, readerPosition + events + skipped, end, now);
  }

  ByteBuffer encode() {
    WireWriter out = new WireWriter(MAGIC).text(feeder).text(reader);
    return stamps.writeTo(out.int64(fed).int64(readerPosition).flag(ended)).finish();
  }

  static FeedState decode(ByteBuffer bytes) throws WireException {
    WireReader in = new WireReader(bytes, MAGIC);
    return in.end(
        new FeedState(in.text(), in.text(), in.int64(), in.int64(), in.flag(), Stamps.read(in)));
  }
}
