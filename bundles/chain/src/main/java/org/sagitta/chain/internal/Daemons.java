package org.sagitta.chain.internal;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Makes the threads that call plug-ins. One that hangs there must not keep the JVM alive. */
final class Daemons {
  private Daemons() {}

  static Thread thread(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  static ExecutorService executor(String name) {
    return Executors.newSingleThreadExecutor(task -> thread(name, task));
  }

  /** Lets an executor end, and returns false if it had to be interrupted after the time allowed. */
  static boolean end(ExecutorService executor, int seconds) {
    executor.shutdown();
    boolean ended = awaitEnd(executor, seconds);
    executor.shutdownNow();
    return ended;
  }

  /** Returns whether an executor that is shut down ends in the time allowed. */
  static boolean awaitEnd(ExecutorService executor, int seconds) {
    try {
      return executor.awaitTermination(Math.max(1, seconds), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
