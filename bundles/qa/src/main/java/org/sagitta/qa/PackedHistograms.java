package org.sagitta.qa;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.stream.Stream;
import org.sagitta.support.wire.WireException;
import org.sagitta.support.wire.WireReader;
import org.sagitta.support.wire.WireWriter;

/**
 * Histograms as few bytes, for sending them many times a second. It is no format for files. Equal
 * sets give the same bytes.
 */
public final class PackedHistograms {
  private static final String MAGIC = "SGQ1";
  private static final int DIGIT_BITS = 7;
  private static final int MORE = 1 << DIGIT_BITS;

  private PackedHistograms() {}

  /** Packs a set. */
  public static ByteBuffer pack(Histograms set) {
    return new WireWriter(MAGIC)
        .texts(set.settings())
        .list(set.counters().entrySet(), (out, c) -> out.text(c.getKey()).int64(c.getValue()))
        .list(set.all(), PackedHistograms::write)
        .finish();
  }

  /** Adds a packed set to another, which is left in no defined state if that fails. */
  public static void addTo(Histograms sum, ByteBuffer packed) throws WireException {
    WireReader in = new WireReader(packed, MAGIC);
    try {
      in.texts().forEach(sum::note);
      in.list(c -> Map.entry(c.text(), c.int64()))
          .forEach(c -> sum.count(c.getKey(), c.getValue()));
      in.end(in.list(each -> readInto(sum, each)));
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      throw in.damage("a histogram does not fit: " + e);
    }
  }

  /** The bins of all slices form one row; each that is filled gives its step and its count. */
  private static void write(WireWriter out, Histogram histogram) {
    Booking booking = histogram.booking();
    write(out.text(booking.name()), booking.axis());
    out.list(Stream.ofNullable(booking.by()).toList(), PackedHistograms::write);
    ByteArrayOutputStream bins = new ByteArrayOutputStream();
    long last = 0;
    for (int slice = 0, slices = histogram.sliceCount(); slice < slices; slice++) {
      long[] counts = histogram.counts(slice);
      for (int bin = 0; bin < counts.length; bin++) {
        if (counts[bin] != 0) {
          long place = slice * width(booking.axis()) + bin;
          writeNumber(bins, place - last);
          writeNumber(bins, counts[bin]);
          last = place;
        }
      }
    }
    out.bytes(ByteBuffer.wrap(bins.toByteArray()));
  }

  private static Histogram readInto(Histograms sum, WireReader in) throws WireException {
    String name = in.text();
    Axis axis = axis(in);
    Axis by = in.list(PackedHistograms::axis).stream().findFirst().orElse(null);
    Histogram histogram = sum.book(new Booking(name, axis, by));
    long end = width(axis) * (by == null ? 1 : width(by));
    long place = 0;
    for (ByteBuffer bins = in.bytes(); bins.hasRemaining(); ) {
      place += readNumber(bins);
      if (place < 0 || place >= end) {
        throw in.damage("the histogram " + name + " has no bin " + place);
      }
      histogram.add((int) (place / width(axis)), (int) (place % width(axis)), readNumber(bins));
    }
    return histogram;
  }

  private static long width(Axis axis) {
    return axis.bins() + 2L;
  }

  private static void write(WireWriter out, Axis axis) {
    out.text(axis.label()).int32(axis.bins()).int64(Double.doubleToLongBits(axis.min()));
    out.int64(Double.doubleToLongBits(axis.max())).flag(axis.logarithmic());
  }

  private static Axis axis(WireReader in) throws WireException {
    return new Axis(
        in.text(),
        in.int32(),
        Double.longBitsToDouble(in.int64()),
        Double.longBitsToDouble(in.int64()),
        in.flag());
  }

  /** Writes seven bits a byte, with the sign as the lowest, so that small numbers are short. */
  private static void writeNumber(ByteArrayOutputStream out, long number) {
    long rest = (number << 1) ^ (number >> (Long.SIZE - 1));
    for (; rest >>> DIGIT_BITS != 0; rest >>>= DIGIT_BITS) {
      out.write((int) rest | MORE);
    }
    out.write((int) rest);
  }

  private static long readNumber(ByteBuffer in) {
    long folded = 0;
    for (int shift = 0, digit = MORE; (digit & MORE) != 0; shift += DIGIT_BITS) {
      digit = in.get();
      folded |= (long) (digit & (MORE - 1)) << shift;
    }
    return (folded >>> 1) ^ -(folded & 1);
  }
}
