package org.sagitta.zeromq.internal;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.Alarms;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.Selections;
import org.sagitta.support.Values;
import org.sagitta.support.wire.ResultMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each event's result to one receiver. An event is durable once that has stored it. */
@Component(
    configurationPid = "sagitta.sink.zeromq",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = SinkKeys.class, factory = true)
public final class ZeroMqSink implements TrackSink {
  private static final Logger LOG = LoggerFactory.getLogger(ZeroMqSink.class);

  /** A receiver sends only short lists of positions. */
  private static final long MAX_MESSAGE_BYTES = 1 << 20;

  private record Opened(Server server, Outbox outbox, Selection selection) {}

  private final Server server;
  private final Outbox outbox;
  private final Selection selection;

  /** Starts with the properties of {@link SinkKeys}, if it can bind. */
  @Activate
  public ZeroMqSink(@Reference Alarms alarms, Map<String, Object> properties) {
    Opened opened = new CheckedSettings<>(properties, given -> open(given, alarms)).get();
    server = opened.server();
    outbox = opened.outbox();
    selection = opened.selection();
    server.start(outbox);
    LOG.info("A receiver gets the tracks from {}", server.address());
  }

  private static Opened open(Map<String, ?> properties, Alarms alarms) {
    Values values = new Values(properties);
    Selection selection = Selections.take(values);
    CurveConfig curve = values.take(CurveConfig.class);
    SinkConfig config = values.as(SinkConfig.class);
    Server server = new Server(config.bind(), curve, MAX_MESSAGE_BYTES, alarms);
    return new Opened(server, new Outbox(server, Math.round(config.megabytes() * 1e6)), selection);
  }

  @Deactivate
  void stop() {
    outbox.close();
    server.close();
  }

  @Override
  public String destination() {
    return server.address();
  }

  @Override
  public boolean lossy() {
    return false;
  }

  @Override
  public Selection selection() {
    return selection;
  }

  @Override
  public void write(Outcome outcome) throws IOException, InterruptedException {
    outbox.add(outcome.admission(), ResultMessage.of(outcome).encode());
  }

  @Override
  public void finish() throws IOException {
    try {
      outbox.finish();
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  @Override
  public void abandon() throws IOException {
    try {
      outbox.abandon();
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Only a receiver knows. Until one has come this fails, which the chain shows and repeats. */
  @Override
  public OptionalLong durable(String reader) {
    try {
      long last =
          outbox
              .awaitStored(reader, Message.SILENCE)
              .orElseThrow(() -> new IOException("no receiver has connected to " + destination()));
      return last < 0 ? OptionalLong.empty() : OptionalLong.of(last);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new UncheckedIOException(interrupted());
    }
  }

  private IOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("the receiver at " + destination() + " was not waited for");
  }
}
