package org.sagitta.farm.internal.control;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.qa.Histograms;
import org.sagitta.qa.PackedHistograms;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * What has come of some events.
 *
 * @param lost the events that the brokers deleted before they were tracked
 * @param packed their {@link PackedHistograms}
 */
public record Tally(long lost, ByteBuffer packed) {
  /** That of no events. */
  public static final Tally EMPTY = of(0, new Histograms());

  /** Takes a snapshot of some histograms. */
  public static Tally of(long lost, Histograms histograms) {
    return new Tally(lost, PackedHistograms.pack(histograms));
  }

  /** Returns that of several sets of events together. */
  public static Tally sum(List<Tally> parts) throws WireException {
    Histograms sum = new Histograms();
    for (Tally part : parts) {
      PackedHistograms.addTo(sum, part.packed);
    }
    return of(parts.stream().mapToLong(Tally::lost).sum(), sum);
  }

  /** Returns a set of its histograms, which is the caller's own. */
  public Histograms histograms() throws WireException {
    Histograms set = new Histograms();
    PackedHistograms.addTo(set, packed);
    return set;
  }

  /** Returns its histograms as the JSON of a QA file. */
  public ByteBuffer json() throws IOException {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    histograms().writeTo(json);
    return ByteBuffer.wrap(json.toByteArray());
  }

  /** Reads the histograms of such a file. */
  public static Tally ofJson(ByteBuffer json) throws IOException {
    return of(0, Histograms.readFrom(new ByteArrayInputStream(Brokers.bytesOf(json))));
  }

  /** Adds it to a message. */
  public WireWriter writeTo(WireWriter out) {
    return out.int64(lost).bytes(packed);
  }

  /** Reads what {@link #writeTo} added. */
  public static Tally read(WireReader in) throws WireException {
    return new Tally(in.int64(), in.bytes());
  }
}
