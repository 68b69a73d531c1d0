package org.sagitta.zeromq.internal;

import java.nio.ByteBuffer;
import org.sagitta.support.Pool;
import zmq.Msg;
import zmq.msg.MsgAllocator;

/** A frame that is received into reused memory. */
final class PooledFrame extends Msg {
  /** Smaller ones are cheap to collect. */
  private static final int MIN_BYTES = 4096;

  private final Pool<byte[]> pool;
  private final byte[] memory;

  private PooledFrame(Pool<byte[]> pool, byte[] memory, int size) {
    super(ByteBuffer.wrap(memory, 0, size).slice());
    this.pool = pool;
    this.memory = memory;
  }

  static MsgAllocator allocator() {
    Pool<byte[]> pool = new Pool<>(byte[]::new);
    return size -> size < MIN_BYTES ? new Msg(size) : new PooledFrame(pool, pool.take(size), size);
  }

  /** Lets a frame's memory be reused, if it is one of these. */
  static void release(Msg frame) {
    if (frame instanceof PooledFrame pooled) {
      pooled.pool.give(pooled.memory, pooled.size());
    }
  }
}
