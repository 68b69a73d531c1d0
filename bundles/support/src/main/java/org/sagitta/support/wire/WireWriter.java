package org.sagitta.support.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/** Builds a little-endian message, which a {@link WireReader} takes apart. */
public final class WireWriter {
  private static final int FIRST_CAPACITY = 256;
  private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

  private final IntFunction<ByteBuffer> allocate;
  private ByteBuffer bytes = ByteBuffer.allocate(FIRST_CAPACITY).order(ByteOrder.LITTLE_ENDIAN);

  /** Starts with four letters that name the message's kind and version, such as "SGE1". */
  public WireWriter(String magic) {
    this(magic, ByteBuffer::allocate);
  }

  /** Starts likewise, and takes any larger buffer that it needs from a function of the size. */
  public WireWriter(String magic, IntFunction<ByteBuffer> allocate) {
    this.allocate = allocate;
    bytes.put(magic.getBytes(UTF_8));
  }

  /** Adds an int32. */
  public WireWriter int32(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  /** Adds an int64. */
  public WireWriter int64(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  /** Adds a float, bit for bit. */
  public WireWriter float32(float value) {
    room(Float.BYTES).putFloat(value);
    return this;
  }

  /** Adds an int32, 1 for true and 0 for false. */
  public WireWriter flag(boolean value) {
    return int32(value ? 1 : 0);
  }

  /** Adds an int32 count, and the remaining bytes of a buffer, which is left as it is. */
  public WireWriter bytes(ByteBuffer value) {
    int32(value.remaining()).room(value.remaining()).put(value.duplicate());
    return this;
  }

  /** Adds a text as its bytes in UTF-8. */
  public WireWriter text(String value) {
    return bytes(ByteBuffer.wrap(value.getBytes(UTF_8)));
  }

  /** Adds an int32 count, and each item as a function writes it. */
  public <T> WireWriter list(Collection<T> items, BiConsumer<WireWriter, T> write) {
    int32(items.size());
    items.forEach(item -> write.accept(this, item));
    return this;
  }

  /** Adds a list of texts. */
  public WireWriter texts(Collection<String> values) {
    return list(values, WireWriter::text);
  }

  /** Adds a list of pairs of texts. */
  public WireWriter map(Map<String, String> values) {
    return list(values.entrySet(), (out, pair) -> out.text(pair.getKey()).text(pair.getValue()));
  }

  /** Returns the message, which starts at index 0 of its backing array. */
  public ByteBuffer finish() {
    return bytes.flip();
  }

  /** Returns the buffer with room for so many more bytes, which the caller puts there. */
  ByteBuffer room(long more) {
    if (more > bytes.remaining()) {
      long needed = bytes.position() + more;
      if (needed > MAX_BYTES) {
        throw new IllegalArgumentException("a message cannot have " + needed + " bytes");
      }
      long capacity = Math.max(needed + FIRST_CAPACITY, 2L * bytes.position());
      bytes =
          allocate
              .apply((int) Math.min(capacity, MAX_BYTES))
              .order(ByteOrder.LITTLE_ENDIAN)
              .put(bytes.flip());
    }
    return bytes;
  }
}
