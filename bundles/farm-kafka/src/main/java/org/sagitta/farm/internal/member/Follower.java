package org.sagitta.farm.internal.member;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.sagitta.api.farm.Reply;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Multicasts;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the board, and applies in order what has been sent to this worker's sections. */
final class Follower implements Chore.Step {
  private static final Logger LOG = LoggerFactory.getLogger(Follower.class);
  private static final Duration REST = Duration.ofMillis(500);

  private final Connection farm;
  private final Supplier<Profile> profile;
  private final Configurer configurer;
  private final Set<String> answered = new HashSet<>();
  private final CountDownLatch caughtUp = new CountDownLatch(1);

  Follower(Connection farm, Supplier<Profile> profile, Configurer configurer) {
    this.farm = farm;
    this.profile = profile;
    this.configurer = configurer;
  }

  @Override
  public Duration run() throws IOException, InterruptedException {
    Profile me = profile.get();
    farm.sections().announce(me.name(), me.labels());
    for (Multicasts.Order order :
        due(me, farm.sections().all(), farm.multicasts().all(), answered)) {
      Optional<String> refusal = configurer.apply(order.pid(), order.values());
      LOG.info(
          "{} for {}, from the section {}: {}",
          order.values(),
          order.pid(),
          order.section(),
          refusal.orElse("accepted"));
      Reply reply = new Reply(me.name(), refusal.isEmpty(), refusal.orElse(""));
      farm.brokers().write(List.of(farm.multicasts().reply(order.id(), reply)));
      answered.add(order.id());
    }
    caughtUp.countDown();
    return REST;
  }

  /**
   * Returns a worker's multicasts from the first that it has not answered. Those behind that one
   * are applied again, so that on joining a section it ends up like one that was always in it.
   */
  static List<Multicasts.Order> due(
      Profile me, List<Section> sections, List<Multicasts.Order> orders, Set<String> answered) {
    List<String> mine =
        sections.stream()
            .filter(section -> section.has(me.name(), me.labels()))
            .map(Section::name)
            .toList();
    return orders.stream()
        .filter(order -> mine.contains(order.section()))
        .dropWhile(order -> answered.contains(order.id()))
        .toList();
  }

  void awaitCaughtUp() throws InterruptedException {
    caughtUp.await();
  }
}
