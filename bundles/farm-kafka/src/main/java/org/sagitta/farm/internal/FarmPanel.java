package org.sagitta.farm.internal;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.sagitta.api.farm.Farm;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.api.monitor.Table;
import org.sagitta.farm.internal.broker.Chore;
import org.sagitta.farm.internal.broker.Clients;

/** The farm on the monitor. It shows the last status at once, and then fetches the next. */
final class FarmPanel implements PanelSource {
  private final Farm farm;
  private final AtomicBoolean fetching = new AtomicBoolean();
  private volatile Panel latest = note("the brokers are being asked");

  FarmPanel(Farm farm) {
    this.farm = farm;
  }

  @Override
  public Panel panel() {
    if (fetching.compareAndSet(false, true)) {
      Chore.daemon("panel", this::fetch).start();
    }
    return latest;
  }

  private void fetch() {
    try {
      latest = farm.status().panel();
    } catch (IOException | RuntimeException e) {
      latest = note(Clients.describe(e));
    } finally {
      fetching.set(false);
    }
  }

  private static Panel note(String text) {
    return new Panel(
        "Farm", List.of(new Table(List.of("no status"), List.of(List.of(text)))), List.of());
  }
}
