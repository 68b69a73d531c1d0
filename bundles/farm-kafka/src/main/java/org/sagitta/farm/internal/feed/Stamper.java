package org.sagitta.farm.internal.feed;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.sagitta.api.EventId;
import org.sagitta.api.farm.Reply;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Board;
import org.sagitta.farm.internal.control.Change;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Stamps;

/** Decides which settings an event gets, and answers the wishes to change them. */
final class Stamper {
  private final Connection farm;
  private final Function<EventId, TrackingSettings> base;

  Stamper(Connection farm, Function<EventId, TrackingSettings> base) {
    this.farm = farm;
    this.base = base;
  }

  /** Returns the hash of an event's settings, which the brokers have by then. */
  String hashFor(EventId event, Stamps stamps) throws IOException {
    Optional<String> changed = stamps.hashFor(EventKey.of(event));
    return changed.isPresent() ? changed.get() : farm.shelf().publish(base.apply(event));
  }

  /** Accepts or rejects each new change, adds the replies, and returns the new stamps. */
  Stamps answerChanges(Stamps before, long run, List<ProducerRecord<String, byte[]>> records)
      throws IOException {
    farm.board().refresh();
    Stamps stamps = before;
    for (Board.Post<Change> post : farm.shelf().changesAfter(before.lastChange())) {
      Reply reply;
      try {
        Stamps.Version version = versionAfter(post.value(), stamps, run);
        stamps = stamps.with(version);
        String detail = "the settings " + version.hash() + " hold from " + version.from();
        reply = new Reply(Feeder.NAME, true, detail);
      } catch (IllegalArgumentException refusal) {
        reply = new Reply(Feeder.NAME, false, Clients.describe(refusal));
      }
      records.add(farm.multicasts().reply(post.name(), reply));
      stamps = stamps.answered(post.offset());
    }
    return stamps;
  }

  private Stamps.Version versionAfter(Change change, Stamps stamps, long run) throws IOException {
    EventKey from = stamps.startOf(change, run);
    String hash = hashFor(EventId.of(from.run(), from.number()), stamps);
    TrackingSettings old =
        farm.shelf().find(hash).orElseThrow(() -> new IOException("no settings " + hash));
    return new Stamps.Version(from, farm.shelf().publish(change.applyTo(old)));
  }
}
