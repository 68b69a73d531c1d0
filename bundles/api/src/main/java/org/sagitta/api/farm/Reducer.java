package org.sagitta.api.farm;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.osgi.annotation.versioning.ConsumerType;

/** A way to combine values. Register it as a service on every member that is to use it. */
@ConsumerType
public interface Reducer {
  /** Returns the name by which a {@link Round} asks for it. */
  String name();

  /**
   * Combines two values, which it must not change. The result must not depend on the order or the
   * grouping of the values, which rules out sums of floats. If it throws, the members behind the
   * second value count as missing.
   */
  ByteBuffer combine(ByteBuffer first, ByteBuffer second) throws IOException;

  /** Returns a value for min, max or sum, which work element by element. */
  static ByteBuffer pack(long... integers) {
    ByteBuffer value = ByteBuffer.allocate(integers.length * Long.BYTES);
    value.asLongBuffer().put(integers);
    return value;
  }

  /** Returns the integers of such a value. */
  static long[] unpack(ByteBuffer value) {
    long[] integers = new long[value.remaining() / Long.BYTES];
    value.duplicate().asLongBuffer().get(integers);
    return integers;
  }
}
