package org.sagitta.api.device;

import org.osgi.annotation.versioning.ConsumerType;
import org.sagitta.api.Stage;

/**
 * Something that runs kernels: CPU threads, or a GPU.
 *
 * <p>The calls of one thread take effect in order, but may return before they do; only {@link
 * #await} waits. Several threads may call at once with different buffers. Any call may throw a
 * {@link DeviceException}.
 */
@ConsumerType
public interface Device {
  /** Returns an empty buffer of {@code int[].class}, {@code float[].class} or the like. */
  <A> Buffer<A> newBuffer(Class<A> arrayType);

  /**
   * Makes a buffer hold the start of an array, growing it if need be. The array is free on return.
   */
  <A> void upload(A from, Buffer<A> to, int count);

  /**
   * Like {@link #upload}, but a device may keep the array in place of a copy. The caller leaves it
   * alone while kernels need the buffer, and these only read it.
   */
  default <A> void lend(A from, Buffer<A> to, int count) {
    upload(from, to, count);
  }

  /** Fills the start of an array from a buffer, at the latest when {@link #await} returns. */
  <A> void download(Buffer<A> from, int fromIndex, A to, int count);

  /** Waits until this thread's calls have taken effect. */
  void await();

  /** Copies the start of one buffer into another. */
  <A> void copy(Buffer<A> from, Buffer<A> to, int toIndex, int count);

  /** Sets the first elements of a buffer. */
  void fill(Buffer<int[]> buffer, int count, int value);

  /** Replaces each of the first elements by the sum of those before it, and appends the total. */
  void scan(Buffer<int[]> values, int count);

  /**
   * Moves those of the first elements that are not negative to the front, in order, and writes how
   * many they are to the first element of {@code kept}.
   */
  void compact(Buffer<int[]> values, int count, Buffer<int[]> kept);

  /** Sorts the first pairs by their keys, which are not negative. Equal keys keep their order. */
  void sortByKey(Buffer<int[]> keys, Buffer<int[]> values, int count);

  /** Runs a kernel for the work items 0 to {@code items - 1}, in any order or at once. */
  void launch(Launch launch, int items);

  /** Runs a kernel for as many work items as the first element of a buffer says by then. */
  void launch(Launch launch, Buffer<int[]> items);

  /**
   * Returns how many work items share a group in a table of {@code Ops.place}, in which the same
   * field of each lies side by side: 1 on a CPU, and a warp's 32 on a GPU.
   */
  int interleaving();

  /** Books this thread's next calls to a stage, until it enters another or its job ends. */
  void enter(Stage stage);
}
