package org.sagitta.zeromq;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Clusters;
import org.sagitta.api.EventId;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Readout;
import org.sagitta.support.ClusterFile;
import org.sagitta.support.wire.EventMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A reader's events as fragments: whole from one source, or by sector from several. */
public final class Replay implements FragmentSender.Events, Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(Replay.class);

  /** An event's clusters for each source, or none if it cannot be read. */
  private record Parts(EventId id, List<Clusters> clusters) {}

  private final List<Parts> preloaded = new ArrayList<>();
  private final BitSet vacant = new BitSet();
  private final EventReader reader;
  private final List<String> sources;
  private final long run;
  private final int rounds;
  private final long eventsInRound;
  private EventReader.@Nullable Cursor cursor;
  private long position;
  private Runnable release = () -> {};

  /**
   * Takes a reader that replays and knows its size.
   *
   * @param rounds with more than one, the events are numbered from 0 in the order of sending
   */
  public Replay(EventReader reader, List<String> sources, long run, int rounds) {
    this.reader = reader;
    this.sources = List.copyOf(sources);
    this.run = run;
    this.rounds = rounds;
    eventsInRound = reader.size().orElseThrow();
  }

  /** Sends the events, as a stream that is named by the reader, the run and the rounds. */
  public FragmentSender.Report sendTo(Peer peer, Duration period, BooleanSupplier stopped)
      throws IOException, InterruptedException {
    byte[] name = (reader.name() + " " + run + " " + rounds).getBytes(UTF_8);
    long stream = UUID.nameUUIDFromBytes(name).getMostSignificantBits();
    try (FragmentSender sender = new FragmentSender(peer, sources, stream)) {
      return sender.send(this, period, stopped);
    }
  }

  @Override
  public long size() {
    return eventsInRound * rounds;
  }

  /** Reads all events now and keeps them, so that sending them takes no reading. */
  public void preload() throws IOException, InterruptedException {
    for (long index = 0; index < eventsInRound; index++) {
      preloaded.add(load(index, this::split));
    }
  }

  @Override
  public List<EventMessage> get(long number) throws IOException, InterruptedException {
    long index = number % eventsInRound;
    Parts event =
        index < preloaded.size()
            ? preloaded.get((int) index)
            : load(index, whole -> sources.size() == 1 ? List.of(whole) : split(whole));
    EventId own = event.id();
    EventId id =
        new EventId(run, rounds > 1 ? number : own.number(), own.timestamp(), own.header());
    return IntStream.range(0, event.clusters().size())
        .mapToObj(part -> new EventMessage(id, sources.get(part), event.clusters().get(part)))
        .toList();
  }

  @Override
  public boolean isVacant(long number) {
    long index = number % eventsInRound;
    return index < vacant.length() && vacant.get((int) index);
  }

  private Parts load(long index, Function<Clusters, List<Clusters>> divide)
      throws IOException, InterruptedException {
    Readout readout = isVacant(index) ? null : read(index);
    if (readout instanceof Readout.Complete event) {
      release = event.release();
    }
    if (readout == null || isVacant(index)) {
      return new Parts(EventId.of(run, index), List.of());
    }
    if (readout instanceof Readout.Unreadable bad) {
      LOG.error("{}: {}", bad.source(), bad.reason());
      return new Parts(bad.id(), List.of());
    }
    Readout.Complete event = (Readout.Complete) readout;
    return new Parts(event.id(), divide.apply(event.clusters()));
  }

  private Readout read(long wanted) throws IOException, InterruptedException {
    release.run();
    release = () -> {};
    if (cursor == null || position != wanted) {
      close();
      cursor = reader.open(wanted);
    }
    Readout next = cursor.next().orElseThrow(() -> new IOException("the input has become shorter"));
    long found = wanted + cursor.skipped();
    if (found > wanted) {
      vacant.set(Math.toIntExact(wanted), Math.toIntExact(found));
    }
    position = found + 1;
    return next;
  }

  /** Returns a copy of each source's clusters. */
  private List<Clusters> split(Clusters event) {
    int[] sizes = new int[sources.size()];
    for (int index = 0; index < event.size(); index++) {
      sizes[partOf(event, index)]++;
    }
    ByteBuffer[] records = new ByteBuffer[sizes.length];
    Arrays.setAll(
        records,
        part ->
            ByteBuffer.allocate(sizes[part] * Clusters.RECORD_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN));
    for (int index = 0; index < event.size(); index++) {
      ClusterFile.putRecord(event, index, records[partOf(event, index)]);
    }
    return Stream.of(records).map(part -> Clusters.ofRecords(event.frame(), part.flip())).toList();
  }

  /** A cluster in no known sector goes with the nearest, so that the chain reports it. */
  private int partOf(Clusters event, int index) {
    return Math.max(0, Math.min(event.sector(index), sources.size() - 1));
  }

  @Override
  public void close() throws IOException {
    if (cursor != null) {
      cursor.close();
    }
  }
}
