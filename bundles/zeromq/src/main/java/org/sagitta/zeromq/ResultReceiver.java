package org.sagitta.zeromq;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.wire.ResultMessage;
import org.sagitta.zeromq.internal.Client;
import org.sagitta.zeromq.internal.Message;
import org.sagitta.zeromq.internal.Message.Have;

/** Takes the results of a ZeroMQ sink into another sink, and acknowledges what is durable there. */
public final class ResultReceiver implements AutoCloseable {
  private static final long CREDIT_BYTES = 256_000_000;
  private static final int POLL_MILLIS = 20;

  private final Client client;
  private final TrackSink sink;
  private List<String> readers = List.of();
  private @Nullable TrackingSettings settings;
  private @Nullable Have told;
  private long session;
  private long done;
  private long runs;
  private long events;

  /** Connects, now or whenever the peer is there. */
  public ResultReceiver(Peer from, TrackSink sink) throws IOException {
    this.client = new Client(from);
    this.sink = sink;
  }

  /** Receives until so many runs have ended, or until told to stop, and returns the events. */
  public long receive(long runLimit, BooleanSupplier stopped)
      throws IOException, InterruptedException {
    while (runs < runLimit && !stopped.getAsBoolean()) {
      Optional<Client.Received> next = client.receive(POLL_MILLIS);
      if (next.isPresent()) {
        take(next.get().message(), next.get().body());
      }
      sink.idle();
      acknowledge();
    }
    sink.finish();
    acknowledge();
    return events;
  }

  private void take(Message message, ByteBuffer body) throws IOException, InterruptedException {
    if (message instanceof Message.Result result) {
      write(result, ResultMessage.decode(body));
    } else if (message instanceof Message.Query query) {
      if (query.session() != session) {
        sink.finish(); // A new session goes on behind what is stored.
      }
      session = query.session();
      readers = query.readers();
    } else if (message instanceof Message.Done end && end.token() != done) {
      sink.finish();
      done = end.token();
      runs++;
    } else if (message instanceof Message.Refusal refusal) {
      throw new IOException("the peer has refused: " + refusal.reason());
    }
  }

  private void write(Message.Result head, ResultMessage result)
      throws IOException, InterruptedException {
    if (!head.settings().isEmpty()) {
      settings = TrackingSettingsText.fromMap(head.settings());
    }
    if (settings == null || !settings.hash().equals(result.settingsHash())) {
      throw new IOException("the settings " + result.settingsHash() + " have not come");
    }
    Outcome selected = sink.selection().apply(result.toOutcome(head.position(), settings));
    sink.write(sink.selection().addClusters(selected, result.clusters()));
    events++;
  }

  private void acknowledge() {
    List<Position> stored =
        readers.stream().map(name -> new Position(name, sink.durable(name).orElse(-1))).toList();
    Have have = new Have(session, CREDIT_BYTES, done, stored);
    if (client.isBeatDue() || !have.equals(told)) {
      client.send(have, null);
      told = have;
    }
  }

  @Override
  public void close() {
    client.close();
  }
}
