package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.packets.Delivery;
import org.sagitta.farm.internal.packets.Losses;
import org.sagitta.support.AlarmBoard;

/** Deals with the events, or the results, that the brokers deleted before they were read. */
public final class Retention implements Losses {
  private static final int EVENTS_NAMED = 100;

  private final Connection farm;
  private final Topic topic;

  /** Watches over the events or the results. */
  public Retention(Connection farm, Topic topic) {
    this.farm = farm;
    this.topic = topic;
  }

  @Override
  public Horizon horizon(int lane) throws IOException {
    Ledger ledger = farm.ledger();
    long written =
        topic == Topic.EVENTS ? ledger.feedState().fed() : ledger.progress(lane).position();
    return new Horizon(written, farm.brokers().highWaterMark(farm.layout().partition(topic, lane)));
  }

  @Override
  public List<EventId> report(List<Long> positions) throws IOException {
    List<EventId> events = farm.index().identify(positions);
    String names =
        events.stream()
            .limit(EVENTS_NAMED)
            .map(id -> EventKey.of(id).toString())
            .collect(Collectors.joining(", "));
    String rest =
        events.size() > EVENTS_NAMED
            ? " and more up to " + EventKey.of(events.get(events.size() - 1))
            : "";
    TopicPartition lane = farm.layout().partition(topic, farm.layout().laneOf(positions.get(0)));
    AlarmBoard.shared()
        .raise(
            "farm.lost." + lane,
            "the brokers' retention deleted %s unread: %s%s".formatted(events.size(), names, rest));
    return events;
  }

  /** Returns the marker that takes a lost event's place, with the feeder's latest settings. */
  public Outcome marker(Delivery.Lost lost, Position position)
      throws IOException, InterruptedException {
    String what = topic == Topic.EVENTS ? "the event" : "its result";
    return farm.failure(
        lost.id(),
        position,
        farm.ledger().feedState().stamps().latestHash(),
        "lost: the brokers' retention deleted " + what + " before it was read");
  }
}
