package org.sagitta.merger.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.Tracks;
import org.sagitta.api.device.Device;
import org.sagitta.api.settings.Cut;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.kernels.sector.SectorBatch;

/** What merging one batch needs on one device. It is kept for the next batch. */
final class Workspace {
  private final Joiner joiner;
  private final Finisher finisher;
  private @Nullable TrackingSettings settings;
  private @Nullable MergeCuts cuts;

  Workspace(Device device) {
    joiner = new Joiner(device);
    finisher = new Finisher(device);
  }

  List<Tracks> merge(SectorBatch batch) {
    if (!batch.isSearchable()) {
      throw new IllegalStateException("these segments have been merged already");
    }
    if (cuts == null || !batch.settings().equals(settings)) {
      settings = batch.settings();
      cuts =
          new MergeCuts(
              settings.cut(Cut.MERGE_CHI2),
              settings.cut(Cut.OUTLIER_CHI2),
              (int) settings.cut(Cut.MIN_CLUSTERS),
              batch.setup().searchCuts().maxQPt());
    }
    joiner.run(batch, cuts);
    EndTrace.add(batch, joiner);
    return finisher.run(batch, joiner, cuts);
  }
}
