package org.sagitta.support.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes apart what a {@link WireWriter} built. It checks each count against the bytes that are
 * left, so a damaged message cannot ask for much more memory than it has itself.
 */
public final class WireReader {
  /**
   * Reads one item.
   *
   * @param <T> the item
   */
  @FunctionalInterface
  public interface Item<T> {
    /** Reads it at the reader's place. */
    T read(WireReader in) throws WireException;
  }

  private final ByteBuffer bytes;

  /** Starts on the remaining bytes of a buffer, which is left as it is, and checks their magic. */
  public WireReader(ByteBuffer message, String magic) throws WireException {
    bytes = message.slice().order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer expected = ByteBuffer.wrap(magic.getBytes(UTF_8));
    if (!take(expected.remaining()).equals(expected)) {
      throw new WireException(
          0, "the message does not start with " + magic + ", so it is of another kind or version");
    }
  }

  /** Reads an int32. */
  public int int32() throws WireException {
    return need(Integer.BYTES).getInt();
  }

  /** Reads an int64. */
  public long int64() throws WireException {
    return need(Long.BYTES).getLong();
  }

  /** Reads a float. */
  public float float32() throws WireException {
    return need(Float.BYTES).getFloat();
  }

  /** Reads a flag. */
  public boolean flag() throws WireException {
    return choice("a flag", 2) == 1;
  }

  /** Reads an int32 that is 0 or more and below a bound. */
  public int choice(String what, long bound) throws WireException {
    int offset = bytes.position();
    int value = int32();
    if (value < 0 || value >= bound) {
      throw new WireException(offset, what + " is 0 to " + (bound - 1) + ", not " + value);
    }
    return value;
  }

  /** Reads a count of bytes, and returns a view of them. */
  public ByteBuffer bytes() throws WireException {
    return take(count(1));
  }

  /** Reads a text. */
  public String text() throws WireException {
    return UTF_8.decode(bytes()).toString();
  }

  /** Reads a list whose items have four bytes or more. */
  public <T> List<T> list(Item<T> item) throws WireException {
    List<T> items = new ArrayList<>();
    for (int left = count(Integer.BYTES); left > 0; left--) {
      items.add(item.read(this));
    }
    return items;
  }

  /** Reads a list of texts. */
  public List<String> texts() throws WireException {
    return list(WireReader::text);
  }

  /** Reads a list of pairs of texts. */
  public Map<String, String> map() throws WireException {
    Map<String, String> values = new LinkedHashMap<>();
    list(in -> Map.entry(in.text(), in.text()))
        .forEach(pair -> values.put(pair.getKey(), pair.getValue()));
    return values;
  }

  /** Checks that nothing is left, and returns what was read. */
  public <T> T end(T value) throws WireException {
    if (bytes.hasRemaining()) {
      throw damage(bytes.remaining() + " bytes follow the end of the message");
    }
    return value;
  }

  /** Reports a fault at the place that has been reached. */
  public WireException damage(String reason) {
    return new WireException(bytes.position(), reason);
  }

  /** Reads a count of items, which must all fit into the rest of the message. */
  int count(int leastBytesOfEach) throws WireException {
    int offset = bytes.position();
    int count = int32();
    if (count < 0 || (long) count * leastBytesOfEach > bytes.remaining()) {
      throw new WireException(
          offset, "the count is " + count + ", but " + bytes.remaining() + " bytes follow");
    }
    return count;
  }

  /** Returns a view of the next bytes, and moves past them. */
  ByteBuffer take(int length) throws WireException {
    ByteBuffer part = need(length).slice(bytes.position(), length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(bytes.position() + length);
    return part;
  }

  private ByteBuffer need(int length) throws WireException {
    if (bytes.remaining() < length) {
      throw damage("the message is cut short");
    }
    return bytes;
  }
}
