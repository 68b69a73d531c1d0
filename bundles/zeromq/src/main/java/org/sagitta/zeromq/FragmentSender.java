package org.sagitta.zeromq;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.support.Pool;
import org.sagitta.support.wire.EventMessage;
import org.sagitta.zeromq.internal.Client;
import org.sagitta.zeromq.internal.Message;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends a run of events that can be read again, as one fragment of each from each source. It goes
 * back as far as Sagitta asks, so either end may be killed and started again.
 */
public final class FragmentSender implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(FragmentSender.class);
  private static final int POLL_MILLIS = 20;

  /** The events, by their numbers in the stream. They are mostly asked for in order. */
  public interface Events {
    /** Returns how many there are. */
    long size();

    /**
     * Returns an event's fragments in the order of the sources, or none if it cannot be read. They
     * hold until the next call.
     */
    List<EventMessage> get(long number) throws IOException, InterruptedException;

    /** Returns whether a number that gave no fragments has no event, which is no failure. */
    default boolean isVacant(long number) {
      return false;
    }
  }

  /**
   * How far a run has come.
   *
   * @param acknowledged the events that are durable, those of an earlier sender too
   * @param sent the events that this sender has sent, each time counted
   * @param failed those that could not be read, were too large or were refused
   */
  public record Report(long acknowledged, long sent, long failed) {}

  private final Client client;
  private final long stream;
  private final Map<String, SendingSource> sources = new LinkedHashMap<>();
  private final Set<Long> failed = new HashSet<>();

  /** Direct, since the JDK copies all that is left of a heap buffer for each write to a socket. */
  private final Pool<ByteBuffer> buffers = new Pool<>(ByteBuffer::allocateDirect);

  private List<EventMessage> fragments = List.of();
  private long loaded = -1;
  private long sent;
  private long due = System.nanoTime();

  /**
   * Connects, now or whenever the peer is there.
   *
   * @param stream the same for the same events, and another for others
   */
  public FragmentSender(Peer to, List<String> sourceNames, long stream) throws IOException {
    this.client = new Client(to);
    this.stream = stream;
    sourceNames.forEach(name -> sources.put(name, new SendingSource(name)));
  }

  /**
   * Sends the events and the end of the run, and waits until all are acknowledged or it is told to
   * stop.
   *
   * @param period the time from one event to the next, where credit allows
   */
  public Report send(Events events, Duration period, BooleanSupplier stopped)
      throws IOException, InterruptedException {
    int waitMillis = 0;
    while (!stopped.getAsBoolean()
        && !sources.values().stream().allMatch(source -> source.isComplete(events.size()))) {
      if (client.isBeatDue()) {
        // Every event can be read again.
        sources.keySet().forEach(name -> client.send(new Message.Hello(name, stream, 0), null));
      }
      for (var next = client.receive(waitMillis); next.isPresent(); next = client.receive(0)) {
        take(next.get().message());
      }
      boolean known = sources.values().stream().allMatch(SendingSource::isKnown);
      waitMillis = known ? advance(events, period) : POLL_MILLIS;
    }
    return new Report(lowest(SendingSource::acknowledged), sent, failed.size());
  }

  private void take(Message message) throws IOException {
    if (message instanceof Message.Status status) {
      Optional.ofNullable(sources.get(status.source())).ifPresent(source -> source.update(status));
    } else if (message instanceof Message.Refusal refusal) {
      if (refusal.number() != Message.Refusal.NONE) {
        fail(refusal.source(), refusal.number(), refusal.reason());
      } else if (sources.values().stream().allMatch(SendingSource::isKnown)) {
        LOG.warn("The peer has refused a message: {}", refusal.reason());
      } else {
        throw new IOException("the peer has refused: " + refusal.reason());
      }
    }
  }

  /** Sends what it can of the earliest event that a source lacks, and returns how long to wait. */
  private int advance(Events events, Duration period) throws IOException, InterruptedException {
    long number = lowest(SendingSource::next);
    if (number >= events.size()) {
      sources.values().forEach(source -> source.end().ifPresent(end -> client.send(end, null)));
      return POLL_MILLIS;
    }
    if (number != loaded) {
      long early = due - System.nanoTime();
      if (early > 0) {
        return (int) Math.min(POLL_MILLIS, TimeUnit.NANOSECONDS.toMillis(early) + 1);
      }
      // It catches up with a short delay, but follows no long one with a burst.
      due = Math.max(due, System.nanoTime() - Message.HEARTBEAT.toNanos()) + period.toNanos();
      due = sent++ == 0 ? System.nanoTime() + period.toNanos() : due;
      fragments = events.get(number);
      loaded = number;
      if (events.isVacant(number)) {
        sent--;
      } else if (fragments.isEmpty()) {
        failed.add(number);
      }
    }
    int index = 0;
    for (SendingSource source : sources.values()) {
      if (source.next() == number && source.hasCredit()) {
        send(source, fragments.isEmpty() ? null : fragments.get(index));
      }
      index++;
    }
    return lowest(SendingSource::next) > number ? 0 : POLL_MILLIS;
  }

  private void send(SendingSource source, @Nullable EventMessage fragment) {
    if (fragment == null) {
      client.send(source.takeTurn(0, () -> {}), null);
      return;
    }
    ByteBuffer body = fragment.encode(size -> buffers.take(size).clear());
    if (body.remaining() > source.maxBytes()) {
      String sizes = body.remaining() + " bytes, and the peer takes " + source.maxBytes();
      fail(source.name, source.next(), "it has " + sizes);
      client.send(source.takeTurn(0, () -> {}), null);
    } else {
      Fragment counted = new Fragment(fragment.id(), source.name, fragment.clusters(), () -> {});
      Runnable release = body.isDirect() ? () -> buffers.give(body, body.capacity()) : () -> {};
      client.send(source.takeTurn(counted.envelope().bytes(), release), body);
    }
  }

  private void fail(String source, long number, String reason) {
    LOG.error("Fragment {} of {} is left out: {}", number, source, reason);
    failed.add(number);
  }

  private long lowest(ToLongFunction<SendingSource> value) {
    return sources.values().stream().mapToLong(value).min().orElse(0);
  }

  @Override
  public void close() {
    client.close();
  }
}
