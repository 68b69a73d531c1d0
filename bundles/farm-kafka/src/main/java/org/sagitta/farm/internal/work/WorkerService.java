package org.sagitta.farm.internal.work;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.util.promise.Promise;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.api.farm.Contributor;
import org.sagitta.api.farm.Reduced;
import org.sagitta.api.farm.Reducer;
import org.sagitta.api.farm.Reductions;
import org.sagitta.api.farm.Round;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.control.Progress;
import org.sagitta.farm.internal.member.Member;
import org.sagitta.support.CheckedSettings;

/** A worker: it gives the chain the farm's events, and takes their outcomes back. */
@Component(
    configurationPid = "sagitta.farm.worker",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = WorkerConfig.class)
public final class WorkerService implements EventReader, TrackSink, Reductions {
  private final Connection farm;
  private final CheckedSettings<WorkerSettings> settings;
  private final Member member;

  // Concurrent, since the reader's thread adds to it and the sink's takes from it.
  private final Map<Long, Ticket> tickets = new ConcurrentHashMap<>();
  private final AtomicReference<@Nullable String> identity = new AtomicReference<>();
  private volatile @Nullable Shift shift;
  private volatile long lastTaken = -1;

  @Reference volatile List<Reducer> reducers = List.of();
  @Reference volatile List<Contributor> contributors = List.of();

  /** Starts with the properties of a {@link WorkerConfig}. */
  @Activate
  public WorkerService(
      Map<String, Object> properties,
      @Reference(name = "farm") Connection farm,
      @Reference(name = "configurations") ConfigurationAdmin configurations) {
    this.farm = farm;
    settings =
        CheckedSettings.of(
            WorkerConfig.class,
            properties,
            config -> WorkerSettings.of(config, Optional.ofNullable(identity.get())));
    identity.set(settings.get().name());
    Member.Host host =
        new Member.Host(
            () -> settings.get().profile(),
            this::progress,
            () -> reducers,
            () -> contributors,
            configurations);
    member = new Member(farm, host);
  }

  @Modified
  void modified(Map<String, Object> properties) {
    settings.update(properties);
  }

  @Deactivate
  void deactivate() {
    member.close();
  }

  private List<Progress> progress() {
    Shift present = shift;
    return present == null ? List.of() : present.progress();
  }

  @Override
  public Promise<Reduced> start(Round round) throws IOException {
    return member.start(round);
  }

  @Override
  public String name() {
    return "farm-worker";
  }

  @Override
  public boolean replays() {
    return false;
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.empty();
  }

  @Override
  public Cursor open(long position) throws IOException {
    try {
      member.awaitCaughtUp();
      Shift opened = new Shift(farm, settings::get, tickets, new Position(name(), position));
      shift = opened;
      return opened;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the run has ended", e);
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }

  @Override
  public String destination() {
    return "the farm " + farm.layout().farm();
  }

  @Override
  public boolean lossy() {
    return false;
  }

  @Override
  public Selection selection() {
    return settings.get().needed();
  }

  @Override
  public void write(Outcome outcome) throws IOException {
    Position position = outcome.admission().position();
    if (!position.reader().equals(name())) {
      throw new IOException("a worker takes only the farm's events; remove " + position.reader());
    }
    Ticket ticket = tickets.remove(position.index());
    if (ticket != null) {
      ticket.shift().settle(ticket, outcome);
    }
    lastTaken = position.index();
  }

  @Override
  public void finish() {
    // The shift saves its lanes as the chain closes it.
    tickets.clear();
  }

  @Override
  public void abandon() {
    tickets.clear();
  }

  /** An event that it has taken survives a crash either way: as a result, or by being redone. */
  @Override
  public OptionalLong durable(String reader) {
    return reader.equals(name()) && lastTaken >= 0
        ? OptionalLong.of(lastTaken)
        : OptionalLong.empty();
  }
}
