package org.sagitta.farm.internal.member;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.util.promise.Promise;
import org.osgi.util.promise.PromiseFactory;
import org.sagitta.api.farm.Contributor;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Reductions;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.reduce.Reducers;
import org.sagitta.farm.internal.reduce.Rounds;

/** What a worker does besides tracking: it follows its sections, and joins in reductions. */
public final class Member implements Reductions, AutoCloseable {
  private static final Duration FOR_A_COMPONENT = Duration.ofSeconds(10);

  /**
   * What a member needs of its worker. Each is asked anew whenever it is needed.
   *
   * @param lanes gives the saved progress of those that it holds
   */
  public record Host(
      Supplier<Profile> profile,
      Supplier<List<Progress>> lanes,
      Supplier<List<Reducer>> reducers,
      Supplier<List<Contributor>> contributors,
      ConfigurationAdmin configurations) {}

  // Callbacks run on the promise library's threads, and so never under the lock of the rounds.
  private final PromiseFactory promises = new PromiseFactory(null);
  private final Connection farm;
  private final Host host;
  private final Mail mail;
  private final Rounds rounds;
  private final Follower follower;
  private final CountDownLatch listening = new CountDownLatch(1);
  private final List<Chore> chores;

  /** Starts its threads. */
  public Member(Connection farm, Host host) {
    this.farm = farm;
    this.host = host;
    String name = host.profile().get().name();
    Census census = new Census(farm, host, this);
    mail = new Mail(farm.brokers(), name);
    rounds =
        new Rounds(
            name,
            mail,
            () -> join(List.of(Share.REDUCER), join(Reducers.BUILT_IN, host.reducers().get())),
            () -> join(List.of(census), host.contributors().get()),
            System::nanoTime);
    follower =
        new Follower(farm, host.profile(), new Configurer(host.configurations(), FOR_A_COMPONENT));
    chores =
        List.of(
            new Chore("totals", census),
            new Chore("sections", follower),
            new Chore("reductions", this::listen));
  }

  private static <T> List<T> join(List<? extends T> first, List<? extends T> second) {
    return Stream.<T>concat(first.stream(), second.stream()).toList();
  }

  private Duration listen() {
    try {
      mail.receive().forEach(rounds::receive);
    } finally {
      rounds.tick();
    }
    listening.countDown();
    return Duration.ZERO;
  }

  /** Waits until it hears of rounds, and has all that was sent to its sections so far. */
  public void awaitCaughtUp() throws InterruptedException {
    listening.await();
    follower.awaitCaughtUp();
  }

  @Override
  public Promise<Reduced> start(Round round) throws IOException {
    try {
      Section section = farm.sections().named(round.section());
      Profile me = host.profile().get();
      if (!section.has(me.name(), me.labels())) {
        throw new IllegalArgumentException(me.name() + " is not in the section " + section.name());
      }
      return promises.resolvedWith(
          rounds.start(round, farm.sections().members(section), me.patience()));
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }

  @Override
  public void close() {
    chores.forEach(Chore::close);
    rounds.cancelAll();
    mail.close();
  }
}
