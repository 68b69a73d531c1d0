package org.sagitta.itests;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.kafka.common.KafkaException;
import org.sagitta.farm.internal.broker.Brokers;
import org.sagitta.farm.internal.broker.Topic;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.packets.Joiner;
import org.sagitta.farm.internal.packets.Parcel;
import org.sagitta.support.AtomicFiles;

/** A new farm on a broker, its commands, and a view of its topics. Closing it ends the commands. */
final class TestFarm implements AutoCloseable {
  static final int LANES = 4;

  /** These processes are short and many, so compiling well costs more than it gains. */
  private static final String QUICK_JVM = "export SAGITTA_JAVA_OPTS=-XX:TieredStopAtLevel=1";

  final String name = "f" + UUID.randomUUID();
  final Connection view;
  private final Path folder;
  private final List<Invocation> started = new ArrayList<>();

  TestFarm(Broker broker, Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    Properties client = new Properties();
    client.putAll(broker.clientSettings());
    AtomicFiles.write(folder.resolve("client.properties"), out -> client.store(out, null));
    view = Connection.through(Brokers.connect(broker.clients(), name, LANES, 0));
  }

  /** Starts one of the farm's commands. */
  Invocation start(String command) throws IOException {
    return sagitta("farm " + command + " --kafka client.properties --farm " + name);
  }

  Invocation sagitta(String arguments) throws IOException {
    started.add(Invocation.sagittaAfter(QUICK_JVM, folder, arguments));
    return started.get(started.size() - 1);
  }

  long mark() throws IOException {
    return view.ledger().totals().lowWaterMark();
  }

  long fed() throws IOException {
    return view.ledger().feedState().fed();
  }

  /** Returns the names of the workers that have lanes. */
  List<String> busyWorkers() {
    return view.brokers().seats().stream()
        .filter(seat -> !seat.lanes().isEmpty())
        .map(Brokers.Seat::worker)
        .toList();
  }

  /** Returns every whole parcel of a topic, repeats too. */
  List<Parcel> parcels(Topic topic) throws IOException {
    List<Parcel> parcels = new ArrayList<>();
    for (int partition = 0; partition < topic.partitions(LANES); partition++) {
      Joiner joiner = new Joiner(ByteBuffer::allocate);
      view.brokers()
          .browser()
          .scan(
              view.layout().partition(topic, partition),
              0,
              packet -> {
                joiner.add(packet).ifPresent(parcels::add);
                return true;
              });
    }
    return parcels;
  }

  /** Waits for a condition, through outages of the broker. */
  void until(String what, Callable<Boolean> condition) throws IOException {
    try {
      await(what)
          .atMost(Duration.ofSeconds(100))
          .pollInterval(Duration.ofMillis(200))
          .ignoreExceptionsInstanceOf(KafkaException.class)
          .until(condition);
    } catch (RuntimeException e) {
      for (Invocation command : started) {
        System.err.println("--- " + command.process() + "\n" + command.err());
      }
      throw e;
    }
  }

  @Override
  public void close() {
    started.forEach(Invocation::close);
    view.brokers().close();
  }
}
