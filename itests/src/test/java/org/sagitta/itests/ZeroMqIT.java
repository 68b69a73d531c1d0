package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** replay, run and receive as three processes, with CURVE between the first two. */
class ZeroMqIT {
  private static final int EVENTS = 150;

  @TempDir Path folder;
  private final List<Invocation> started = new ArrayList<>();

  @AfterEach
  void killWhatIsLeft() {
    started.forEach(Invocation::close);
  }

  @Test
  void aKillOfEachOfThemLosesAndDoublesNothing() throws IOException {
    EventFiles.repeated(folder.resolve("events"), EVENTS);
    start("keygen keys/own").assertStatus(0);
    String in = "tcp://127.0.0.1:" + Listeners.freePort();
    String out = "tcp://127.0.0.1:" + Listeners.freePort();
    configure("tracking", "bz = 0.5");
    configure("builder-a", "sources = sector0..35\ntimeoutSeconds = 600");
    configure(
        "source.zeromq-a", "bind = " + in + "\nsecretKey = keys/own.key_secret\npeerKeys = keys");
    configure("sink.zeromq-a", "bind = " + out);
    configure("sink.file-a", "path = here/t.csv\nrotateEvents = 7");
    String run = "run --config .";
    String replay =
        "replay events --by-sector --rate 40 --server-key keys/own.key --key keys/own.key_secret --to "
            + in;
    String receive = "receive --out there/t.csv --seconds 0.3 --runs 1 --from " + out;
    Invocation chain = start(run);
    Invocation sender = start(replay);
    Invocation receiver = start(receive);

    chain = restartAfterSet(3, chain, run);
    sender = restartAfterSet(8, sender, replay);
    receiver = restartAfterSet(13, receiver, receive);

    assertThat(sender.assertStatus(0).out())
        .singleElement(STRING)
        .matches("events acknowledged=" + EVENTS + " sent=\\d+ failed=0");
    assertThat(chain.assertStatus(0).err())
        .contains("goes on at position")
        .doesNotContain("refused");
    receiver.assertStatus(0);
    Table here = Table.ofSets(folder.resolve("here"), "t", ".csv");
    String[] numbers =
        IntStream.range(0, EVENTS).mapToObj(Integer::toString).toArray(String[]::new);
    here.assertPionsIn(numbers);
    assertThat(Table.ofSets(folder.resolve("there"), "t", ".csv")).isEqualTo(here);
    Table events = Table.ofSets(folder.resolve("there"), "t", ".events.csv");
    assertThat(events.column("event")).containsExactly(numbers);
    assertThat(events.column("status")).containsOnly("ok");
  }

  @Test
  void aReplayOfAChangedFolderSendsWhatTheChainLacks() throws IOException {
    Path events = EventFiles.repeated(folder.resolve("events"), 5);
    Path aside = Files.move(events.resolve("event.2.csv"), folder.resolve("aside"));
    String in = "tcp://127.0.0.1:" + Listeners.freePort();
    configure("tracking", "bz = 0.5");
    configure("builder-a", "sources = replay");
    configure("source.zeromq-a", "bind = " + in);
    configure("sink.file-a", "path = here/t.csv\nrotateEvents = 1");
    Invocation first = start("replay events --rate 0.01 --to " + in);
    start("run --config . --events 1").assertStatus(0);
    first.close();
    Files.delete(events.resolve("event.3.csv"));
    Files.move(aside, events.resolve("event.2.csv"));

    Invocation chain = start("run --config .");
    Invocation second = start("replay events --to " + in).assertStatus(0);
    chain.assertStatus(0);

    assertThat(second.err()).contains("are gone: 1", "event.3");
    assertThat(Table.ofSets(folder.resolve("here"), "t", ".events.csv").column("event"))
        .containsExactly("0", "1", "4", "2");
  }

  private Invocation restartAfterSet(int set, Invocation victim, String arguments)
      throws IOException {
    await()
        .atMost(Duration.ofMinutes(3))
        .pollInterval(Duration.ofMillis(5))
        .until(() -> Files.exists(folder.resolve("here/t.set-%06d.csv".formatted(set))));
    assertThat(victim.process().isAlive()).as(victim.err()).isTrue();
    victim.process().destroyForcibly().onExit().join();
    return start(arguments);
  }

  private Invocation start(String arguments) throws IOException {
    Invocation invocation = Invocation.sagitta(folder, arguments);
    started.add(invocation);
    return invocation;
  }

  private void configure(String name, String text) throws IOException {
    Files.writeString(folder.resolve("sagitta." + name + ".cfg"), text);
  }
}
