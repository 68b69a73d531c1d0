package org.sagitta.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.Multicast;
import org.sagitta.api.farm.Reply;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Waits for the answers to a multicast, and prints them. */
final class Replies {
  private static final Duration TICK = Duration.ofMillis(100);

  /** Sends a multicast. */
  interface Sender {
    Multicast send() throws IOException;
  }

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description =
          "How long to wait for replies; the default is ${DEFAULT-VALUE}, and 0 awaits none.")
  int seconds = 20;

  /** Sends, and returns 0 if all addressees accept or none is awaited. */
  int await(Farm farm, Sender sender, BooleanSupplier signalled)
      throws IOException, InterruptedException {
    Multicast multicast;
    try {
      multicast = sender.send();
    } catch (IllegalArgumentException refusal) {
      throw new CommandFailure(String.valueOf(refusal.getMessage()));
    }
    long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
    Set<String> silent = new TreeSet<>(multicast.addressees());
    List<Reply> replies = List.of();
    while (!silent.isEmpty() && System.nanoTime() - end < 0 && !signalled.getAsBoolean()) {
      Thread.sleep(TICK.toMillis());
      replies = farm.replies(multicast);
      replies.forEach(reply -> silent.remove(reply.from()));
    }
    replies.stream().map(Replies::describe).sorted().forEach(System.out::println);
    silent.forEach(name -> System.out.println(name + ": no reply yet; the brokers keep it"));
    if (multicast.addressees().isEmpty()) {
      System.out.println("the section has no member now; the brokers keep it for later ones");
    }
    boolean accepted =
        replies.stream().allMatch(Reply::accepted) && (silent.isEmpty() || seconds == 0);
    return accepted ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private static String describe(Reply reply) {
    String verdict = reply.from() + (reply.accepted() ? ": accepted" : ": rejected");
    return reply.detail().isEmpty() ? verdict : verdict + "; " + reply.detail();
  }
}
