package org.sagitta.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.osgi.util.promise.Promise;
import org.sagitta.api.delivery.Chain;
import org.sagitta.api.delivery.Counters;
import picocli.CommandLine.ExitCode;

/** A run of the chain that a command has started and waits for. */
final class ChainRun {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final Duration DRAIN = Duration.ofSeconds(30);

  private final Chain chain;
  private final Promise<Counters> result;
  private final CountDownLatch ended = new CountDownLatch(1);

  ChainRun(Chain chain, long eventLimit) {
    this.chain = chain;
    this.result = chain.start(eventLimit).onResolve(ended::countDown);
  }

  /** Waits a while for the end, and returns whether it has come. */
  boolean endsWithin(Duration time) throws InterruptedException {
    return ended.await(time.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Waits for the end, which it brings about when asked to, and returns the exit status. */
  int endOn(BooleanSupplier stop) throws InterruptedException {
    while (!endsWithin(TICK)) {
      if (stop.getAsBoolean()) {
        return stop();
      }
    }
    return exitStatus();
  }

  /** Lets the events in flight come out, if they do so soon, and returns the exit status. */
  int stop() throws InterruptedException {
    chain.stop();
    if (!endsWithin(DRAIN)) {
      chain.abort();
    }
    return exitStatus();
  }

  /** Waits for the end, and returns the exit status; a run that failed is thrown. */
  int exitStatus() throws InterruptedException {
    Throwable failure = result.getFailure();
    if (failure instanceof IOException || failure instanceof CancellationException) {
      throw new CommandFailure(String.valueOf(failure.getMessage()));
    }
    if (failure instanceof OutOfMemoryError) {
      throw new CommandFailure(failure + "; allow more, as with SAGITTA_JAVA_OPTS=-Xmx8g");
    }
    if (failure != null) {
      throw new IllegalStateException("the run has failed", failure);
    }
    return chain.counters().failed() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
