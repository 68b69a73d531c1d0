package org.sagitta.farm.internal.control;

import java.io.IOException;
import java.util.List;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.fragments.EventKey;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Layout;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.support.wire.WireException;

/** A host's hold on one farm. It is the service that feeder, worker and collector wait for. */
public record Connection(
    Brokers brokers,
    Board board,
    Sections sections,
    Multicasts multicasts,
    Shelf shelf,
    Ledger ledger,
    EventIndex index) {
  /** Returns the connection that goes through some brokers. */
  public static Connection through(Brokers brokers) {
    Board board = new Board(brokers);
    return new Connection(
        brokers,
        board,
        new Sections(brokers, board),
        new Multicasts(board),
        new Shelf(brokers, board),
        new Ledger(brokers),
        new EventIndex(brokers));
  }

  /** Returns the farm's topics. */
  public Layout layout() {
    return brokers.layout();
  }

  /** Returns the outcome of an event of which nothing can be read. */
  public Outcome failure(EventId id, Position position, String settingsHash, String reason)
      throws IOException, InterruptedException {
    String source = EventKey.of(id).toString();
    return new Outcome.Failed(
        new Outcome.Admission(id, position, source, 0, shelf.await(settingsHash)), reason);
  }

  /** Returns the outcome of the event whose parcel is damaged. */
  public Outcome damaged(Parcel parcel, Position position, WireException damage)
      throws IOException, InterruptedException {
    EventId id = index.identify(List.of(parcel.position())).get(0);
    return failure(id, position, parcel.note(), "its message is damaged: " + damage.getMessage());
  }
}
