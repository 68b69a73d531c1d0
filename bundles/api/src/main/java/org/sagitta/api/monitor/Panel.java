package org.sagitta.api.monitor;

import java.util.List;

/** A section of the monitor's page. All its text is shown as text, never as markup. */
public record Panel(String title, List<Table> tables, List<Plot> plots) {
  /** Takes copies of the lists. */
  public Panel {
    tables = List.copyOf(tables);
    plots = List.copyOf(plots);
  }
}
