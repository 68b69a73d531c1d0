package org.sagitta.farm.internal.reduce;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.api.farm.Contributor;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Schedule;
import org.sagitta.api.farm.Section;
import org.sagitta.support.wire.WireException;

/** Members whose messages are delayed, reordered and repeated, on a clock of its own. */
final class Network {
  static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final long MAX_DELAY = Duration.ofMillis(8).toNanos();
  private static final long TICK = Duration.ofMillis(500).toNanos();

  private record Letter(long arrival, int to, ByteBuffer bytes) {}

  final List<String> names;
  final Set<Integer> dead = new HashSet<>();
  final Map<String, List<Reduced>> told = new HashMap<>();
  private final List<Rounds> members = new ArrayList<>();
  private final Queue<Letter> underWay =
      new PriorityQueue<>(Comparator.comparingLong(Letter::arrival));
  private final Random random;
  private long now;

  /** Each member contributes what the function gives for its index and the round's number. */
  Network(int size, long seed, BiFunction<Integer, Long, ByteBuffer> values, Reducer... further) {
    random = new Random(seed);
    names = IntStream.range(0, size).mapToObj("w%03d"::formatted).toList();
    List<Reducer> reducers = Stream.concat(Reducers.BUILT_IN.stream(), Stream.of(further)).toList();
    for (int index = 0; index < size; index++) {
      List<Contributor> own = List.of(contributor(index, values));
      members.add(new Rounds(names.get(index), post(), () -> reducers, () -> own, () -> now));
    }
  }

  private Contributor contributor(int index, BiFunction<Integer, Long, ByteBuffer> values) {
    return new Contributor() {
      @Override
      public String subject() {
        return "test";
      }

      @Override
      public ByteBuffer contribute(Round round) {
        return values.apply(index, round.number());
      }

      @Override
      public void reduced(Reduced result) {
        told.computeIfAbsent(names.get(index), name -> new ArrayList<>()).add(result);
      }
    };
  }

  private Rounds.Post post() {
    return new Rounds.Post() {
      @Override
      public void send(String member, Message message) {
        carry(names.indexOf(member), message.encode());
      }

      @Override
      public void broadcast(Message message) {
        ByteBuffer bytes = message.encode();
        IntStream.range(0, names.size()).forEach(member -> carry(member, bytes));
      }
    };
  }

  private void carry(int to, ByteBuffer bytes) {
    do {
      underWay.add(new Letter(now + random.nextLong(MAX_DELAY), to, bytes));
    } while (random.nextInt(5) == 0);
  }

  CompletableFuture<Reduced> start(
      int starter, long number, String reducer, Schedule schedule, boolean toAll) {
    Round round = new Round(Section.ALL, "test", number, reducer, schedule, toAll);
    return members.get(starter).start(round, names, PATIENCE);
  }

  /** Lets time pass. */
  void run(Duration time) throws WireException {
    for (long end = now + time.toNanos(); now < end; ) {
      long tick = Math.min(end, now + TICK);
      while (!underWay.isEmpty() && underWay.element().arrival <= tick) {
        Letter letter = underWay.remove();
        now = letter.arrival;
        if (!dead.contains(letter.to)) {
          members.get(letter.to).receive(Message.decode(letter.bytes));
        }
      }
      now = tick;
      IntStream.range(0, names.size())
          .filter(i -> !dead.contains(i))
          .forEach(i -> members.get(i).tick());
    }
  }
}
