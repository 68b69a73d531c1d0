package org.sagitta.farm.internal.packets;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/** Keeps the buffers of a few events for the next ones, so that they make no garbage. */
public final class BufferPool {
  private static final int MAX_BUFFERS = 32;
  private static final long MAX_BYTES = 200_000_000;

  private final Deque<ByteBuffer> free = new ArrayDeque<>();

  /** Returns a buffer with so many bytes remaining from position 0. */
  public synchronized ByteBuffer take(int size) {
    for (Iterator<ByteBuffer> buffers = free.iterator(); buffers.hasNext(); ) {
      ByteBuffer buffer = buffers.next();
      if (size <= buffer.capacity() && buffer.capacity() <= 2L * size) {
        buffers.remove();
        return buffer.clear().limit(size);
      }
    }
    // An eighth more makes it fit most events of the same kind.
    return ByteBuffer.allocate(Math.max(size, size + size / 8)).limit(size);
  }

  /** Takes back a buffer that is no longer read. */
  public synchronized void give(ByteBuffer buffer) {
    free.addFirst(buffer);
    while (free.size() > MAX_BUFFERS
        || free.stream().mapToLong(ByteBuffer::capacity).sum() > MAX_BYTES) {
      free.removeLast();
    }
  }
}
