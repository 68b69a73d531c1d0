package org.sagitta.support;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Buffers for reuse. An event's memory lives just long enough to reach the old generation, so
 * allocating it anew would cost a full collection every few events. Idle buffers are held weakly,
 * and go with the next collection that meets them. Any thread may call.
 *
 * @param <T> the buffer
 */
public final class Pool<T> {
  /** Capacities have so many leading bits, so a buffer is at most a quarter too large. */
  private static final int CAPACITY_BITS = 3;

  private final IntFunction<T> allocate;
  private final Map<Integer, Deque<WeakReference<T>>> idle = new HashMap<>();

  /** Takes the function that makes a buffer of a capacity. */
  public Pool(IntFunction<T> allocate) {
    this.allocate = allocate;
  }

  /** Returns a buffer for at least so many elements, with any content. */
  public T take(int size) {
    int capacity = capacityFor(size);
    synchronized (this) {
      Deque<WeakReference<T>> fitting = idle.getOrDefault(capacity, new ArrayDeque<>());
      while (!fitting.isEmpty()) {
        T buffer = fitting.pop().get();
        if (buffer != null) {
          return buffer;
        }
      }
    }
    return allocate.apply(capacity);
  }

  /** Takes back a buffer that nobody uses any more, with the size for which it was taken. */
  public synchronized void give(T buffer, int size) {
    idle.computeIfAbsent(capacityFor(size), capacity -> new ArrayDeque<>())
        .push(new WeakReference<>(buffer));
  }

  private static int capacityFor(int size) {
    long step = Math.max(1, Integer.highestOneBit(size) >> (CAPACITY_BITS - 1));
    long capacity = (size + step - 1) / step * step;
    return capacity > Integer.MAX_VALUE ? size : (int) capacity;
  }
}
