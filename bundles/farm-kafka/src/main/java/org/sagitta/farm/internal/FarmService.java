package org.sagitta.farm.internal;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.apache.kafka.common.KafkaException;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.farm.FarmStatus;
import org.sagitta.api.farm.Multicast;
import org.sagitta.api.farm.Reply;
import org.sagitta.api.farm.Section;
import org.sagitta.api.farm.Source;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.farm.internal.broker.Clients;
import org.sagitta.farm.internal.control.Change;
import org.sagitta.farm.internal.control.Connection;
import org.sagitta.farm.internal.feed.Feeder;
import org.sagitta.support.TrackingSettingsText;

/** The farm as its operators see it. */
final class FarmService implements Farm {
  private interface Call<T> {
    T run() throws IOException;
  }

  private final Connection farm;

  FarmService(Connection farm) {
    this.farm = farm;
  }

  @Override
  public FarmStatus status() throws IOException {
    return call(() -> new StatusReport(farm).status());
  }

  @Override
  public void define(Section section) throws IOException {
    call(
        () -> {
          farm.sections().define(section);
          return section;
        });
  }

  @Override
  public void retire(String name) throws IOException {
    call(
        () -> {
          farm.sections().retire(farm.sections().named(name).name());
          farm.multicasts().forget(name);
          return name;
        });
  }

  @Override
  public Multicast send(String section, String pid, Map<String, String> values) throws IOException {
    return call(
        () -> {
          List<String> members = farm.sections().members(farm.sections().named(section));
          return new Multicast(farm.multicasts().send(section, pid, values), members);
        });
  }

  @Override
  public Multicast change(Map<String, String> values, OptionalLong fromRun, OptionalLong fromEvent)
      throws IOException {
    if (fromRun.orElse(0) < 0 || fromEvent.orElse(0) < 0) {
      throw new IllegalArgumentException("runs and events are not negative");
    }
    return call(
        () -> {
          TrackingSettings likely =
              farm.shelf()
                  .find(farm.ledger().feedState().stamps().latestHash())
                  .orElseGet(() -> TrackingSettingsText.fromMap(Map.of("bz", 0)));
          Change change = Change.of(values, likely, fromRun.orElse(-1), fromEvent.orElse(-1));
          farm.shelf().ask(change);
          return new Multicast(change.id(), List.of(Feeder.NAME));
        });
  }

  @Override
  public List<Reply> replies(Multicast multicast) throws IOException {
    return call(
        () -> {
          farm.board().refresh();
          return farm.multicasts().replies(multicast.id());
        });
  }

  @Override
  public long feed(Source source, BooleanSupplier stop) throws IOException, InterruptedException {
    try {
      return new Feeder(farm, source).feed(stop);
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }

  private static <T> T call(Call<T> call) throws IOException {
    try {
      return call.run();
    } catch (KafkaException e) {
      throw new IOException(Clients.describe(e), e);
    }
  }
}
