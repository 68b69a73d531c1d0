package org.sagitta.farm.internal.broker;

import java.io.IOException;
import java.time.Duration;
import org.sagitta.support.AlarmBoard;

/** A thread that repeats a step. While the step fails, an alarm stands. */
public final class Chore implements AutoCloseable {
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);
  private static final Duration TO_END = Duration.ofSeconds(5);

  /** What is repeated. */
  @FunctionalInterface
  public interface Step {
    /** Does it once, and returns how long to rest. */
    Duration run() throws IOException, InterruptedException;
  }

  private final String alarm;
  private final Thread thread;
  private volatile boolean closed;

  /** Starts a thread, whose alarm is named "farm." and this name. */
  public Chore(String name, Step step) {
    alarm = "farm." + name;
    thread = daemon(name, () -> repeat(step));
    thread.start();
  }

  /** Returns a thread of this bundle's, which is not started yet. */
  public static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, "sagitta-farm-" + name);
    thread.setDaemon(true);
    thread.setContextClassLoader(Chore.class.getClassLoader());
    return thread;
  }

  private void repeat(Step step) {
    try {
      while (!closed) {
        Thread.sleep(attempt(step).toMillis());
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    } finally {
      AlarmBoard.shared().clear(alarm);
    }
  }

  private Duration attempt(Step step) throws InterruptedException {
    try {
      Duration rest = step.run();
      AlarmBoard.shared().clear(alarm);
      return rest;
    } catch (IOException | RuntimeException e) {
      if (closed) {
        return Duration.ZERO;
      }
      AlarmBoard.shared().raise(alarm, Clients.describe(e));
      return AFTER_FAILURE;
    }
  }

  /** Waits a few seconds for a thread to end. */
  public static void awaitEnd(Thread thread) {
    try {
      thread.join(TO_END.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed = true;
    thread.interrupt();
    awaitEnd(thread);
  }
}
