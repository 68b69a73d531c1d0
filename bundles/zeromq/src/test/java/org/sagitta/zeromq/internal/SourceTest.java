package org.sagitta.zeromq.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Readout;
import org.sagitta.support.Values;
import org.sagitta.support.wire.EventMessage;
import org.sagitta.zeromq.FragmentSender;
import org.sagitta.zeromq.FragmentSender.Report;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;

class SourceTest extends SourceFixture {
  @Test
  void aSenderKeepsToItsCreditAndEndsOnceAllIsAcknowledged() throws Exception {
    listen(Map.of());
    FutureTask<Report> sender = send(Duration.ZERO, 1, 1, 5000, 1, 1, 1);

    for (int event = 0; event < 6; event++) {
      Readout.Complete next = (Readout.Complete) built.next().orElseThrow();
      assertThat(new EventMessage(next.id(), "a", next.clusters()).encode())
          .isEqualTo(fragment(event, event == 2 ? 5000 : 1).encode());
      next.release().run();
    }
    assertThat(built.next()).isEmpty();
    assertThat(sender).isNotDone();
    built.acknowledge(5);

    assertThat(sender.get()).isEqualTo(new Report(6, 6, 0));
    assertThat(alarms.active()).isEmpty();
  }

  @Test
  void eventsComeNoFasterThanTheRateAndOneThatIsTooLargeIsLeftOut() throws Exception {
    listen(Map.of("maxMegabytes", 0.01));
    long start = System.nanoTime();
    FutureTask<Report> sender = send(Duration.ofMillis(400), 1, 1000, 1);

    assertThat(List.of(nextEvent(), nextEvent())).containsExactly(0L, 2L);
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(800));
    built.acknowledge(1);
    assertThat(sender.get()).isEqualTo(new Report(3, 3, 1));
  }

  @Test
  void malformedMessagesAreCountedAndRefusedAndTheRunGoesOn() throws Exception {
    listen(Map.of());
    try (Client client = new Client(peer())) {
      long session = greet(client);
      client.send(new Message.Data(session, 0), fragment(0, 2).encode().limit(70));
      assertThat(refusal(client).reason()).contains("byte offset", "the count is 2");
      client.send(new Message.Hello("b", 7, 0), null);
      assertThat(refusal(client).reason()).contains("b is not among the sources");
      client.send(new Message.Done(1), null);
      assertThat(refusal(client).reason()).contains("takes fragments");
      client.send(new Message.Data(session, 5), fragment(5, 1).encode());
      assertThat(refusal(client).reason()).contains("number 5 came where 1 was due");

      client.send(new Message.Data(greet(client), 1), fragment(1, 1).encode());
      assertThat(nextEvent()).isEqualTo(1);
    }
    assertThat(alarms.active().get(0).message()).startsWith("refused messages: 4");
  }

  @Test
  void noMutationOfAMessageStopsTheSocket() throws Exception {
    listen(Map.of());
    Random random = new Random(1);
    List<Message> valid =
        List.of(
            new Message.Hello("b", 7, 0),
            new Message.Data(1, 0),
            new Message.End(1, 0),
            new Message.Have(1, 1, 1, List.of(new Position("r", 1))),
            new Message.Result(new Position("r", 1), Map.of("bz", "0.5")));
    try (ZContext context = new ZContext()) {
      ZMQ.Socket raw = context.createSocket(SocketType.DEALER);
      raw.connect(source.server.address());
      for (int count = 0; count < 900; count++) {
        ByteBuffer frame = valid.get(count % valid.size()).encode().finish();
        frame.put(random.nextInt(frame.limit()), (byte) (128 + random.nextInt(128)));
        int length = random.nextBoolean() ? frame.limit() : random.nextInt(frame.limit());
        IntStream.range(0, random.nextInt(10) / 7 * 3).forEach(extra -> raw.sendMore(""));
        raw.send(Arrays.copyOf(frame.array(), length));
      }
      await().until(() -> alarms.active().toString().contains("refused messages: 512"));
    }

    try (Client client = new Client(peer())) {
      client.send(new Message.Data(greet(client), 0), fragment(9, 1).encode());
      assertThat(nextEvent()).isEqualTo(9);
    }
  }

  @Test
  void aFramePastTheLimitEndsOnlyItsConnection() throws Exception {
    listen(Map.of("maxMegabytes", 0.01));
    try (Client client = new Client(peer())) {
      long first = greet(client);
      client.send(new Message.Data(first, 0), fragment(0, 1000).encode());
      long second =
          await().pollInSameThread().until(() -> greet(client), session -> session != first);

      client.send(new Message.Data(second, 0), fragment(1, 1).encode());
      assertThat(nextEvent()).isEqualTo(1);
    }
  }

  @Test
  void itListensOnTheLoopbackByDefaultAndRefusesAnAddressThatItCannotBind() {
    assertThat(new Values(Map.of()).as(SourceConfig.class).bind()).startsWith("tcp://127.0.0.1:");
    assertThat(new Values(Map.of()).as(SinkConfig.class).bind()).startsWith("tcp://127.0.0.1:");
    listen(Map.of());

    assertThatThrownBy(() -> new ZeroMqSource(alarms, Map.of("bind", source.server.address())))
        .hasMessageContaining("Address already in use");
    assertThatThrownBy(() -> new ZeroMqSource(alarms, Map.of("bind", "5610")))
        .hasMessageContaining("bind: cannot bind 5610");
  }

  private static Message.Refusal refusal(Client client) throws IOException {
    while (true) {
      if (client.receive(10).map(Client.Received::message).orElse(null)
          instanceof Message.Refusal refusal) {
        return refusal;
      }
    }
  }

  private FutureTask<Report> send(Duration period, int... sizes) {
    FragmentSender.Events events =
        new FragmentSender.Events() {
          @Override
          public long size() {
            return sizes.length;
          }

          @Override
          public List<EventMessage> get(long number) {
            return List.of(fragment(number, sizes[(int) number]));
          }
        };
    FutureTask<Report> task =
        new FutureTask<>(
            () -> {
              try (FragmentSender sender = new FragmentSender(peer(), List.of("a"), 7)) {
                return sender.send(events, period, () -> false);
              }
            });
    new Thread(task).start();
    return task;
  }
}
