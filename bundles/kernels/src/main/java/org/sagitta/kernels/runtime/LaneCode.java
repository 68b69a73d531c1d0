package org.sagitta.kernels.runtime;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.device.VectorCode;

/** Loads a kernel's vector code, and releases it for use once it has proved fast. */
public final class LaneCode implements VectorCode {
  /** A compiled step takes about a tenth of this for one vector; any other takes several times. */
  private static final long FAST_NANOS_PER_VECTOR = 400;

  /** For each step, so that a busy machine may take long as far as it gets on. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

  private static final int CALLS_PER_TRY = 4 * LaneSteps.SLOTS;

  private final Class<?> neighbour;
  private final String className;
  private volatile @Nullable LaneSteps ready;

  /** Names a class that implements {@link LaneSteps}, and one from the same bundle. */
  public LaneCode(Class<?> neighbour, String className) {
    this.neighbour = neighbour;
    this.className = className;
  }

  /** Returns the code, which must be ready. */
  public LaneSteps steps() {
    return Objects.requireNonNull(ready, className);
  }

  @Override
  public int bits() {
    LaneSteps steps = ready;
    return steps == null ? 0 : steps.bits();
  }

  @Override
  public synchronized void warmUp() throws InterruptedException {
    if (ready != null) {
      return;
    }
    LaneSteps steps = load();
    float[] block = new float[steps.blockSize()];
    for (int step = 0; step < steps.steps(); step++) {
      long start = System.nanoTime();
      while (!isFast(steps, step, block)) {
        if (System.nanoTime() - start > PATIENCE_NANOS) {
          throw new UnsupportedOperationException(
              "this JVM does not compile them for this CPU; its C2 compiler must be on");
        }
        Thread.sleep(5); // leaves the cores to the events and to the JVM's compiler
      }
    }
    ready = steps;
  }

  private LaneSteps load() {
    try {
      return Class.forName(className, true, neighbour.getClassLoader())
          .asSubclass(LaneSteps.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new UnsupportedOperationException(
          "start the JVM with --add-modules=jdk.incubator.vector to use them", e);
    }
  }

  private static boolean isFast(LaneSteps steps, int step, float[] block) {
    Arrays.fill(block, Float.NaN); // stays NaN, where numbers might decay to slow denormals
    int lanes = steps.bits() / Float.SIZE;
    long vectors = 0;
    long start = System.nanoTime();
    for (int call = 0; call < CALLS_PER_TRY; call++) {
      int slots = 1 + call % LaneSteps.SLOTS;
      steps.run(step, block, slots);
      vectors += Math.floorDiv(slots + lanes - 1, lanes);
    }
    return System.nanoTime() - start < vectors * FAST_NANOS_PER_VECTOR;
  }
}
