package org.sagitta.farm.internal.reduce;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sagitta.api.farm.Contributor;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Round;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The rounds that one member takes part in. Messages may come late, in any order, and twice. */
public final class Rounds {
  /** How long a finished round is known as such, and a message waits for its round to start. */
  public static final Duration MEMORY = Duration.ofMinutes(10);

  private static final Logger LOG = LoggerFactory.getLogger(Rounds.class);

  /** Carries messages. It never calls back, and may lose some. */
  public interface Post {
    /** Sends to one member. */
    void send(String member, Message message);

    /** Sends to all members, and perhaps to others. */
    void broadcast(Message message);
  }

  private record Early(long since, List<Message> messages) {}

  private final String me;
  private final Post post;
  private final Supplier<List<Reducer>> reducers;
  private final Supplier<List<Contributor>> contributors;
  private final LongSupplier clock;
  private final Map<Long, Early> early = new HashMap<>();
  private final Map<Long, Participation> running = new HashMap<>();
  private final Map<Long, Long> endedAt = new HashMap<>();
  private final Map<Long, CompletableFuture<Reduced>> started = new HashMap<>();

  /** Makes those of a member, with a clock in nanoseconds. */
  public Rounds(
      String me,
      Post post,
      Supplier<List<Reducer>> reducers,
      Supplier<List<Contributor>> contributors,
      LongSupplier clock) {
    this.me = me;
    this.post = post;
    this.reducers = reducers;
    this.contributors = contributors;
    this.clock = clock;
  }

  /**
   * Starts a round among some members and this one.
   *
   * @throws IllegalArgumentException if there is no such reducer
   */
  public synchronized CompletableFuture<Reduced> start(
      Round round, List<String> members, Duration patience) {
    if (reducerOf(round).isEmpty()) {
      throw new IllegalArgumentException("there is no reducer named " + round.reducer());
    }
    List<String> ranked = Stream.concat(Stream.of(me), members.stream()).distinct().toList();
    var plan = new Message.Plan(ThreadLocalRandom.current().nextLong(), round, ranked, patience);
    CompletableFuture<Reduced> result = new CompletableFuture<>();
    started.put(plan.token(), result);
    post.broadcast(plan);
    receive(plan);
    return result;
  }

  /** Takes a message. */
  public synchronized void receive(Message message) {
    long token = message.token();
    long now = clock.getAsLong();
    Participation round = running.get(token);
    if (round != null) {
      round.receive(message, now);
      endIfOver(token, round);
    } else if (endedAt.containsKey(token)) {
      return;
    } else if (message instanceof Message.Plan plan) {
      join(plan, now);
    } else {
      early.computeIfAbsent(token, key -> new Early(now, new ArrayList<>())).messages.add(message);
    }
  }

  private void join(Message.Plan plan, long now) {
    Early kept = early.remove(plan.token());
    int rank = plan.members().indexOf(me);
    Optional<Reducer> reducer = reducerOf(plan.round());
    if (rank < 0 || reducer.isEmpty()) {
      endedAt.put(plan.token(), now);
      return;
    }
    var round = new Participation(plan, rank, post, reducer.get(), ownValue(plan.round()), now);
    running.put(plan.token(), round);
    if (kept != null) {
      kept.messages.forEach(message -> round.receive(message, now));
    }
    endIfOver(plan.token(), round);
  }

  private Optional<Reducer> reducerOf(Round round) {
    return reducers.get().stream().filter(each -> each.name().equals(round.reducer())).findFirst();
  }

  private Optional<Contributor> contributorTo(Round round) {
    return contributors.get().stream()
        .filter(each -> each.subject().equals(round.subject()))
        .findFirst();
  }

  private Optional<ByteBuffer> ownValue(Round round) {
    try {
      Optional<Contributor> source = contributorTo(round);
      return source.isEmpty() ? Optional.empty() : Optional.of(source.get().contribute(round));
    } catch (IOException | RuntimeException e) {
      LOG.warn("This worker has no value for {}: {}", round, e.toString());
      return Optional.empty();
    }
  }

  /** Acts on the deadlines that have passed. Call it several times a second. */
  public synchronized void tick() {
    long now = clock.getAsLong();
    Map.copyOf(running)
        .forEach(
            (token, round) -> {
              round.tick(now);
              endIfOver(token, round);
            });
    early.values().removeIf(kept -> now - kept.since > MEMORY.toNanos());
    endedAt.values().removeIf(time -> now - time > MEMORY.toNanos());
  }

  private void endIfOver(long token, Participation round) {
    if (round.isOver()) {
      running.remove(token);
      endedAt.put(token, clock.getAsLong());
      round.result().ifPresent(result -> deliver(token, result));
    }
  }

  private void deliver(long token, Reduced result) {
    Optional.ofNullable(started.remove(token)).ifPresent(promise -> promise.complete(result));
    try {
      if (result.round().toAll()) {
        contributorTo(result.round()).ifPresent(contributor -> contributor.reduced(result));
      }
    } catch (RuntimeException e) {
      LOG.warn("A contributor failed on the result of {}", result.round(), e);
    }
  }

  /** Fails the rounds that this member has started and that have not ended. */
  public synchronized void cancelAll() {
    started.values().forEach(result -> result.cancel(false));
    started.clear();
  }
}
