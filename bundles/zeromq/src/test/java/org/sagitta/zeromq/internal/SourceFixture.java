package org.sagitta.zeromq.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.api.Alarms;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.Frame;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.builder.internal.BuilderService;
import org.sagitta.support.AlarmBoard;
import org.sagitta.support.wire.EventMessage;
import org.sagitta.zeromq.Peer;

/** A socket on a free port of the loopback, before a real event builder with the one source a. */
@Timeout(60)
abstract class SourceFixture implements Flow {
  final Alarms alarms = new AlarmBoard();
  @TempDir Path folder;
  ZeroMqSource source;
  EventReader.Cursor built;

  void listen(Map<String, ?> settings) {
    BuilderService builder =
        new BuilderService(
            Map.of("sources", "a", "megabytesPerSource", 0.002, "journalFolder", folder));
    built = builder.open(0, this);
    Map<String, Object> all = new HashMap<>(settings);
    all.put("bind", "tcp://127.0.0.1:*");
    source = new ZeroMqSource(alarms, all);
    source.bindBuilder(builder);
  }

  @AfterEach
  void stop() {
    if (source != null) {
      source.stop();
    }
  }

  Peer peer() {
    return new Peer(source.server.address(), null, null);
  }

  static EventMessage fragment(long event, int clusters) {
    ByteBuffer records = ByteBuffer.allocate(clusters * Clusters.RECORD_BYTES);
    new Random(event).nextBytes(records.array());
    return new EventMessage(EventId.of(1, event), "a", Clusters.ofRecords(Frame.LOCAL, records));
  }

  /** Greets until there is a session, and returns it. */
  static long greet(Client client) throws IOException {
    while (true) {
      if (client.isBeatDue()) {
        client.send(new Message.Hello("a", 7, 0), null);
      }
      if (client.receive(10).map(Client.Received::message).orElse(null)
          instanceof Message.Status status) {
        return status.session();
      }
    }
  }

  long nextEvent() throws Exception {
    return built.next().orElseThrow().id().number();
  }

  @Override
  public long run() {
    return 0;
  }

  @Override
  public boolean isHeld() {
    return false;
  }

  @Override
  public long flowingNanos() {
    return 0;
  }
}
