package org.sagitta.farm.internal.member;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import org.sagitta.api.farm.Contributor;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reductions;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Totals;

/**
 * Finds the farm's totals. Every worker contributes; the one that has lane 0 starts the rounds, so
 * the consumer group elects it.
 */
final class Census implements Contributor, Chore.Step {
  private static final String SUBJECT = "sagitta.totals";

  private final Connection farm;
  private final Member.Host host;
  private final Reductions reductions;
  private long lastRound;

  Census(Connection farm, Member.Host host, Reductions reductions) {
    this.farm = farm;
    this.host = host;
    this.reductions = reductions;
  }

  @Override
  public String subject() {
    return SUBJECT;
  }

  @Override
  public ByteBuffer contribute(Round round) throws IOException {
    return Share.of(host.lanes().get(), farm.layout().lanes()).encode();
  }

  @Override
  public Duration run() throws IOException, InterruptedException {
    Profile me = host.profile().get();
    if (host.lanes().get().stream().anyMatch(lane -> farm.layout().laneOf(lane.position()) == 0)) {
      Totals before = farm.ledger().totals();
      lastRound = Math.max(lastRound, before.round()) + 1;
      Round round =
          new Round(Section.ALL, SUBJECT, lastRound, Share.REDUCER.name(), me.schedule(), false);
      Totals after = Share.totalsAfter(resultOf(round), before);
      if (!after.agreeWith(before)) {
        farm.brokers().write(List.of(farm.ledger().record(after)));
      }
    }
    return me.betweenRounds();
  }

  private Reduced resultOf(Round round) throws IOException, InterruptedException {
    try {
      return reductions.start(round).getValue();
    } catch (InvocationTargetException e) {
      throw new IOException("round " + round.number() + " has failed: " + e.getCause(), e);
    }
  }
}
