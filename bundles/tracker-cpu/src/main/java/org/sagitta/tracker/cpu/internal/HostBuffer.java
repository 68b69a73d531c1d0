package org.sagitta.tracker.cpu.internal;

import java.lang.reflect.Array;
import org.sagitta.api.device.Buffer;
import org.sagitta.kernels.runtime.Scratch;

/** A buffer that is a Java array. */
final class HostBuffer<A> implements Buffer<A> {
  private final Class<A> type;
  private A array;
  private int length;

  HostBuffer(Class<A> type) {
    this.type = type;
    array = type.cast(Array.newInstance(type.getComponentType(), 0));
  }

  @Override
  public void reserve(int capacity, int keep) {
    if (capacity > length) {
      int room = Scratch.roomFor(capacity);
      A grown = type.cast(Array.newInstance(type.getComponentType(), room));
      System.arraycopy(array, 0, grown, 0, keep);
      array = grown;
      length = room;
    }
  }

  /** Takes an array for its own. */
  void become(A other) {
    array = other;
    length = Array.getLength(other);
  }

  @Override
  public A hostArray() {
    return array;
  }
}
