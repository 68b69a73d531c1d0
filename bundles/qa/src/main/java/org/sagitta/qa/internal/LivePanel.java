package org.sagitta.qa.internal;

import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.monitor.Panel;
import org.sagitta.api.monitor.PanelSource;
import org.sagitta.qa.LiveHistograms;
import org.sagitta.qa.QaPanel;

/** Offers the live histograms to the monitor. */
@Component
public final class LivePanel implements PanelSource {
  private final LiveHistograms histograms;

  /** Starts when a monitor asks for it. */
  @Activate
  public LivePanel(@Reference LiveHistograms histograms) {
    this.histograms = histograms;
  }

  @Override
  public Panel panel() {
    return QaPanel.of("QA of this run", histograms.snapshot());
  }
}
