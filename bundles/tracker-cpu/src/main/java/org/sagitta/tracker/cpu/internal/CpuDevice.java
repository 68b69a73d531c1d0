package org.sagitta.tracker.cpu.internal;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.sagitta.api.Stage;
import org.sagitta.api.device.Buffer;
import org.sagitta.api.device.Device;
import org.sagitta.api.device.Launch;
import org.sagitta.kernels.runtime.Pool;
import org.sagitta.kernels.sector.PartRunner;

/** Runs kernels on the calling thread and on idle workers. Every call ends before it returns. */
final class CpuDevice implements Device, PartRunner {
  /** The hits, grid and scratch of a part of this size stay within a core's cache. */
  private static final int HITS_PER_PART = 48_000;

  private final Workers workers;
  private final VectorWarmer vectors;
  private final Pool<Chunks> chunks = new Pool<>(Chunks::new);
  private final Pool<RadixSort> sorts = new Pool<>(RadixSort::new);

  CpuDevice(Workers workers, VectorWarmer vectors) {
    this.workers = workers;
    this.vectors = vectors;
  }

  @Override
  public int hitsPerPart() {
    return HITS_PER_PART;
  }

  @Override
  public void forEach(int parts, IntConsumer action) {
    workers.forEach(parts, action);
  }

  @Override
  public <A> Buffer<A> newBuffer(Class<A> arrayType) {
    return new HostBuffer<>(arrayType);
  }

  @Override
  public <A> void upload(A from, Buffer<A> to, int count) {
    to.reserve(count);
    System.arraycopy(from, 0, to.hostArray(), 0, count);
  }

  @Override
  public <A> void lend(A from, Buffer<A> to, int count) {
    ((HostBuffer<A>) to).become(from);
  }

  @Override
  public <A> void download(Buffer<A> from, int fromIndex, A to, int count) {
    System.arraycopy(from.hostArray(), fromIndex, to, 0, count);
  }

  @Override
  public <A> void copy(Buffer<A> from, Buffer<A> to, int toIndex, int count) {
    System.arraycopy(from.hostArray(), 0, to.hostArray(), toIndex, count);
  }

  @Override
  public void fill(Buffer<int[]> buffer, int count, int value) {
    Arrays.fill(buffer.hostArray(), 0, count, value);
  }

  @Override
  public void scan(Buffer<int[]> values, int count) {
    int[] array = values.hostArray();
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int value = array[i];
      array[i] = sum;
      sum += value;
    }
    array[count] = sum;
  }

  @Override
  public void compact(Buffer<int[]> values, int count, Buffer<int[]> kept) {
    int[] array = values.hostArray();
    int end = 0;
    for (int i = 0; i < count; i++) {
      int value = array[i];
      array[end] = value;
      end += ~value >>> 31;
    }
    kept.hostArray()[0] = end;
  }

  @Override
  public void sortByKey(Buffer<int[]> keys, Buffer<int[]> values, int count) {
    RadixSort sort = sorts.take();
    sort.sort(keys.hostArray(), values.hostArray(), count);
    sorts.give(sort);
  }

  @Override
  public void launch(Launch launch, int items) {
    Chunks ranges = chunks.take();
    ranges.run(launch, items, vectors.admits(launch.vectorCode()), workers);
    chunks.give(ranges);
  }

  @Override
  public void launch(Launch launch, Buffer<int[]> items) {
    launch(launch, items.hostArray()[0]);
  }

  @Override
  public void await() {}

  @Override
  public int interleaving() {
    return 1;
  }

  @Override
  public void enter(Stage stage) {
    if (Thread.currentThread() instanceof Worker worker) {
      worker.enter(stage);
    }
  }
}
