package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Buffers the little-endian words of ALICE's blocks. */
final class BlockWriter {
  private final OutputStream stream;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

  BlockWriter(OutputStream stream) {
    this.stream = stream;
  }

  BlockWriter int32(int value) throws IOException {
    if (!buffer.hasRemaining()) {
      flush();
    }
    buffer.putInt(value);
    return this;
  }

  BlockWriter int64(long value) throws IOException {
    return int32((int) value).int32((int) (value >>> Integer.SIZE));
  }

  BlockWriter float32(float value) throws IOException {
    return int32(Float.floatToRawIntBits(value));
  }

  /** Empties the buffer, even if the stream fails. */
  void flush() throws IOException {
    int length = buffer.position();
    buffer.clear();
    stream.write(buffer.array(), 0, length);
  }
}
