package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.util.promise.Promise;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Round;
import org.sagitta.api.farm.Schedule;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.control.Tally;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.support.wire.EventMessage;

/** Farms of real processes on a real broker, which asks for a password. */
@EnabledOnOs(OS.LINUX)
class FarmIT {
  private static Broker broker;

  @TempDir Path folder;
  private TestFarm farm;

  @BeforeAll
  static void startTheBroker() throws IOException {
    broker = new Broker();
    Listeners.assertOnLoopback(broker.pid());
  }

  @AfterAll
  static void stopTheBroker() {
    broker.close();
  }

  @BeforeEach
  void makeAFarm() throws Exception {
    farm = new TestFarm(broker, folder);
  }

  @AfterEach
  void endTheFarm() {
    farm.close();
  }

  @Test
  void noEventIsMissingOrDoubledWhenEveryPartIsKilledMidRun() throws IOException {
    configure("source", "tracking", "bz = 0.5");
    configure("source", "reader.simulator-a", "multiplicity = 5\nrate = 8");
    configure("sink", "sink.file-output", "rotateSeconds = 1");
    farm.view.multicasts().send("all", "sagitta.farm.worker", Map.of("residuals", "true"));
    String collect = "collect --config sink --out out/t.csv --follow";
    Invocation doomed = farm.start("worker --name a");
    farm.start("worker --name b");
    Invocation feeder = farm.start("relay --config source");
    Invocation collector = farm.start(collect);
    farm.until("two workers", () -> farm.busyWorkers().size() == 2 && checkedMark() > 8);

    doomed.close();
    awaitProgress("b does the work of a");
    broker.killAndRestart();
    farm.start("worker --name c");
    awaitProgress("the broker is back");
    farm.until("the collector has written", () -> collected() > 0);
    collector.process().destroyForcibly().onExit().join();
    collector = farm.start(collect);
    feeder.close();
    feeder = farm.start("relay --config source");
    feeder.awaitMessage("feeding goes on there");
    farm.until("c has joined", () -> farm.busyWorkers().equals(List.of("b", "c")));
    awaitProgress("the feeder is back");
    feeder.terminate().assertStatus(0);
    long events = farm.fed();
    farm.until("the end", () -> checkedMark() == events && collected() >= events);
    collector.terminate().assertStatus(0);

    configure("source", "reader.simulator-a", "multiplicity = 5\nrate = 0");
    configure("source", "sink.file-a", "path = one.csv");
    configure("source", "qa", "folder = qa");
    Invocation oneHost = farm.sagitta("run --config source --events " + events);
    List<String> status = farm.start("status --histograms farm.json").assertStatus(0).out();
    oneHost.assertStatus(0);
    assertThat(Table.ofSets(folder.resolve("out"), "t", ".events.csv").column("position"))
        .isEqualTo(LongStream.range(0, events).mapToObj(Long::toString).toList());
    assertThat(Table.ofSets(folder.resolve("out"), "t", ".csv").lines())
        .hasSizeGreaterThan((int) events)
        .isEqualTo(Files.readAllLines(folder.resolve("one.csv")));
    assertThat(histogramsIn("farm.json")).isEqualTo(histogramsIn("qa/run-0.json"));
    assertThat(status).anyMatch(line -> line.matches("low-water mark +" + events));
  }

  @Test
  void aChangeHoldsFromItsEventOnAndAMulticastReachesJustItsSection() throws IOException {
    EventFiles.tables(folder.resolve("events"), 12);
    String shifts = " 0.001".repeat(3 * 40 * 40 * 40);
    Files.writeString(
        folder.resolve("map.cfg"),
        "map.nodes = 40 40 40\nmap.sector.0 =%s\nmap.sector.1 =%<s\nmap.sector.2 =%<s"
            .formatted(shifts));
    Files.writeString(
        folder.resolve("later.cfg"), "bz = -0.5\nfield = uniform\ncalibration = map.cfg");
    farm.start("change bz=-0.5 calibration=map.cfg --from-event 7 --wait 0").assertStatus(0);
    farm.start("section canary --label gpu").assertStatus(0);
    farm.view.multicasts().send("canary", "sagitta.tracker.cpu", Map.of("threads", "3"));
    Invocation member = farm.start("worker --name a --label gpu --threads 1");
    Invocation other = farm.start("worker --name b --threads 1");
    farm.until("two workers", () -> farm.busyWorkers().size() == 2);
    assertThat(List.of(threadsOf(member), threadsOf(other))).containsExactly(3L, 1L);

    Invocation feeder = farm.start("feed events --bz 0.5 --field uniform --wait");
    Invocation collector = farm.start("collect --out farm.csv");
    assertThat(farm.start("send canary sagitta.tracker.cpu threads=2").assertStatus(0).out())
        .containsExactly("a: accepted");
    assertThat(farm.start("send canary sagitta.tracker.cpu threads=-1").assertStatus(1).out())
        .containsExactly("a: rejected; threads: -1 is below the minimum, 0");
    farm.until("two threads", () -> threadsOf(member) == 2 && threadsOf(other) == 1);
    assertThat(feeder.assertStatus(0).out()).containsExactly("events fed=12");
    collector.assertStatus(0);

    Invocation before =
        farm.sagitta("track events/event.[0-6].csv --bz 0.5 --field uniform --out before.csv");
    farm.sagitta(
            "track events/event.[7-9].csv events/event.1?.csv --settings later.cfg --out after.csv")
        .assertStatus(0);
    before.assertStatus(0);
    List<String> expected = new ArrayList<>(Files.readAllLines(folder.resolve("before.csv")));
    Files.readAllLines(folder.resolve("after.csv")).stream().skip(1).forEach(expected::add);
    assertThat(Files.readAllLines(folder.resolve("farm.csv"))).isEqualTo(expected);
    assertThat(List.of(member.terminate().assertStatus(0), other.terminate().assertStatus(0)))
        .allSatisfy(
            worker -> assertThat(worker.out()).containsExactly("events read=6 written=6 failed=0"));
  }

  @Test
  void eventsThatAreBadDeadlyOrLostLeaveAMarkerInTheirPlace() throws Exception {
    Path events = EventFiles.tables(folder.resolve("events"), 8);
    Files.writeString(events.resolve("event.4.csv"), "90,1,2,36,3\n", StandardOpenOption.APPEND);
    Files.writeString(events.resolve("event.5.csv"), "90,1,two,3,3\n", StandardOpenOption.APPEND);
    farm.start("feed events --bz 0.5 --run 77").assertStatus(0);
    // As if four workers had died over event 2, and retention had deleted events 3 and 7.
    Progress deadly = new Progress(2, 0, 4, true, Tally.EMPTY);
    farm.view.brokers().write(List.of(farm.view.ledger().record(deadly)));
    try (Admin admin = Admin.create(new HashMap<String, Object>(broker.clientSettings()))) {
      TopicPartition lane = farm.view.layout().partition(Topic.EVENTS, 3);
      admin.deleteRecords(Map.of(lane, RecordsToDelete.beforeOffset(-1))).all().get();
    }

    Invocation worker = farm.start("worker");
    Invocation collector = farm.start("collect --out t.csv").assertStatus(1);

    assertThat(Table.read(folder.resolve("t.events.csv")).column("status"))
        .containsExactly("ok", "ok", "failed", "failed", "failed", "failed", "ok", "failed");
    assertThat(collector.err())
        .contains("event.2.csv: it was begun 4 times", "run 77 event 3: lost")
        .containsPattern("event.4.csv: cluster \\d+: sector 36")
        .containsPattern("event.5.csv: line \\d+");
    assertThat(worker.err()).contains("Alarm farm.lost.", "run 77 event 3, run 77 event 7");
    List<Parcel> dead = farm.parcels(Topic.DEAD);
    assertThat(dead).extracting(Parcel::position).containsExactlyInAnyOrder(2L, 4L);
    assertThat(EventMessage.decode(dead.get(0).bytes()).clusters().size()).isPositive();
    farm.until("the totals", () -> farm.mark() == 8);
    assertThat(farm.view.ledger().totals().tally().lost()).isEqualTo(2);
  }

  @Test
  void aKarafWorksForTheFarmAndShowsItOnItsMonitor() throws Exception {
    EventFiles.tables(folder.resolve("events"), 3);
    StringBuilder link = new StringBuilder("name = " + farm.name + "\n");
    broker
        .clientSettings()
        .forEach((key, value) -> link.append("kafka.%s = %s%n".formatted(key, value)));
    link.append("brokers = ").append(broker.clientSettings().get("bootstrap.servers"));
    try (KarafProcess karaf = new KarafProcess(Shipped.READY_KARAF)) {
      String password = UUID.randomUUID().toString();
      Files.writeString(
          karaf.file("etc/users.properties"), "shifter = " + password + ",admin,viewer,ssh");
      Files.writeString(karaf.file("etc/sagitta.farm.cfg"), link);
      Files.writeString(karaf.file("etc/sagitta.farm.worker.cfg"), "name = karaf");
      Files.writeString(karaf.file("etc/sagitta.tracking.cfg"), "bz = 0");
      Files.writeString(karaf.file("etc/sagitta.monitor.cfg"), "port = 0");
      karaf.start();
      karaf.awaitLog("The monitor is at");
      farm.view.multicasts().send("all", "sagitta.tracker.cpu", Map.of("threads", "1"));
      karaf.client("shifter", password, "feature:install sagitta-farm");

      farm.start("feed events --bz " + Pions.BZ);
      farm.start("collect --out t.csv").assertStatus(0);

      Table.read(folder.resolve("t.csv")).assertPionsIn("0", "1", "2");
      karaf.awaitThat(
          () ->
              Pages.read(Pages.newestIn(karaf.log()), "status")
                  .contains("[\"low-water mark\",\"3\"]"));
      assertThat(karaf.log())
          .contains("from the section all: accepted")
          .doesNotContain("| ERROR |", "Refreshing bundles");
      karaf.assertListensOnLoopbackOnly();
    }
  }

  @Test
  void aSecondFeederFencesTheFirstWhichRejectsALateChange() throws IOException {
    configure("source", "tracking", "bz = 0.5");
    configure("source", "reader.simulator-a", "multiplicity = 1");
    Invocation first = farm.start("relay --config source");
    farm.until("some events", () -> farm.fed() > 3);

    assertThat(farm.start("change bz=0.2 --from-event 2").assertStatus(1).out())
        .singleElement()
        .asString()
        .startsWith("the feeder: rejected; it comes too late for run 0 event 2");
    Invocation second = farm.start("relay --config source");

    assertThat(first.assertStatus(1).err()).contains("another feeder has taken over");
    second.awaitMessage("feeding goes on there");
    second.terminate().assertStatus(0);
    assertThat(farm.parcels(Topic.EVENTS))
        .extracting(Parcel::position)
        .containsExactlyInAnyOrderElementsOf(LongStream.range(0, farm.fed()).boxed().toList());
  }

  @Test
  void aValueOfSeveralPacketsIsReducedOverASectionAndASilentMemberIsNamed() throws Exception {
    long[] ones = new long[300_000];
    Arrays.fill(ones, 1);
    try (TestMember a = new TestMember(farm, "a", ones);
        TestMember b = new TestMember(farm, "b", ones);
        TestMember outsider = new TestMember(farm, "c", ones)) {
      farm.view.sections().define(new Section("pair", List.of("a", "b"), List.of()));
      farm.until("three members", () -> farm.view.brokers().seats().size() == 3);
      Round round = new Round("pair", TestMember.SUBJECT, 1, "sum", Schedule.tree(2), true);

      b.member.start(round);

      farm.until("the results", () -> !a.results.isEmpty() && !b.results.isEmpty());
      assertThat(a.results).isEqualTo(b.results);
      assertThat(Reducer.unpack(a.results.get(0).value())).hasSize(ones.length).containsOnly(2);
      assertThat(outsider.results).isEmpty();
      assertThatThrownBy(() -> outsider.member.start(round))
          .hasMessage("c is not in the section pair");

      a.member.close();
      b.patience = Duration.ofMillis(200);
      Promise<Reduced> withoutA = b.member.start(round);
      farm.until("a round without a", withoutA::isDone);
      assertThat(withoutA.getValue().missing()).containsExactly("a");
    }
  }

  /** Reads the low-water mark, and checks that the brokers have every result before it. */
  private long checkedMark() throws IOException {
    long mark = farm.mark();
    assertThat(farm.parcels(Topic.RESULTS))
        .extracting(Parcel::position)
        .containsAll(LongStream.range(0, mark).boxed().toList());
    return mark;
  }

  private void awaitProgress(String what) throws IOException {
    AtomicLong fed = new AtomicLong(-1);
    farm.until(what, () -> fed.compareAndSet(-1, farm.fed()));
    farm.until(what, () -> checkedMark() > fed.get() + TestFarm.LANES);
  }

  private int collected() throws IOException {
    return Table.ofSets(folder.resolve("out"), "t", ".events.csv").lines().size() - 1;
  }

  private Tally histogramsIn(String file) throws IOException {
    return Tally.ofJson(ByteBuffer.wrap(Files.readAllBytes(folder.resolve(file))));
  }

  private static long threadsOf(Invocation worker) throws IOException {
    String tasks = "/proc/" + worker.process().pid() + "/task";
    Invocation names = Invocation.start(Path.of(tasks), List.of("sh", "-c", "cat */comm; :"));
    return names.assertStatus(0).out().stream()
        .filter(name -> name.startsWith("sagitta-cpu-"))
        .count();
  }

  private void configure(String directory, String name, String text) throws IOException {
    Path config = Files.createDirectories(folder.resolve(directory));
    Files.writeString(config.resolve("sagitta." + name + ".cfg"), text);
  }
}
