package org.sagitta.itests;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.sagitta.api.farm.Contributor;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Schedule;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.member.Member;
import org.sagitta.farm.internal.member.Profile;

/** A member of a farm that tracks nothing, and has one value for reductions. */
final class TestMember implements Contributor, AutoCloseable {
  static final String SUBJECT = "test";

  final List<Reduced> results = new CopyOnWriteArrayList<>();
  final Member member;
  volatile Duration patience = Duration.ofSeconds(30);
  private final long[] value;
  private final Consumer<String, ByteBuffer> seat;
  private final Chore polling;

  TestMember(TestFarm farm, String name, long[] value) throws InterruptedException {
    this.value = value;
    Supplier<Profile> profile =
        () -> new Profile(name, List.of(), Schedule.STAR, Duration.ofMinutes(1), patience);
    member =
        new Member(
            farm.view, new Member.Host(profile, List::of, List::of, () -> List.of(this), null));
    member.awaitCaughtUp();
    seat =
        farm.view
            .brokers()
            .clients()
            .consumer(
                Map.of(
                    "group.id",
                    farm.view.layout().workers(),
                    "client.id",
                    name,
                    "auto.offset.reset",
                    "earliest"));
    seat.subscribe(Set.of(farm.view.layout().partition(Topic.EVENTS, 0).topic()));
    polling =
        new Chore(
            name,
            () -> {
              seat.poll(Duration.ofMillis(100));
              return Duration.ZERO;
            });
  }

  @Override
  public String subject() {
    return SUBJECT;
  }

  @Override
  public ByteBuffer contribute(Round round) {
    return Reducer.pack(value);
  }

  @Override
  public void reduced(Reduced result) {
    results.add(result);
  }

  @Override
  public void close() {
    polling.close();
    seat.close();
    member.close();
  }
}
