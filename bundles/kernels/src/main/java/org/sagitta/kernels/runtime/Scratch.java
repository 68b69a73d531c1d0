package org.sagitta.kernels.runtime;

import org.sagitta.api.device.Device;

/** Sizes the arrays and buffers that are reused from event to event. */
public final class Scratch {
  private Scratch() {}

  /** Returns the array if it is long enough, and else a new one of {@link #roomFor} elements. */
  public static int[] atLeast(int[] array, int length) {
    return array.length >= length ? array : new int[roomFor(length)];
  }

  /** Returns the length of a table of {@code Ops.place} on a device: whole groups of work items. */
  public static int tableLength(Device device, int items, int size) {
    int group = device.interleaving();
    return Math.multiplyExact((items + group - 1) / group * group, size);
  }

  /** Returns a capacity with some room to spare, so that a slightly larger event fits too. */
  public static int roomFor(int length) {
    return (int) Math.min(Integer.MAX_VALUE - 8, length + length / 32 + 64L);
  }
}
