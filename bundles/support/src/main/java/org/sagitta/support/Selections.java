package org.sagitta.support;

import java.util.EnumSet;
import java.util.Set;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.Selection.Content;

/** Turns a sink's settings into its selection. */
public final class Selections {
  private Selections() {}

  /** Reads the keys of a {@link SelectionConfig}, and leaves any others to the caller. */
  public static Selection take(Values values) {
    SelectionConfig config = values.take(SelectionConfig.class);
    float maxPt = config.maxPt() == 0 ? Float.POSITIVE_INFINITY : config.maxPt();
    if (config.minPt() > maxPt) {
      throw new SettingsException("minPt", "is above maxPt, so no track could pass");
    }
    if (config.minEta() > config.maxEta()) {
      throw new SettingsException("minEta", "is above maxEta, so no track could pass");
    }
    Set<Content> contents = EnumSet.noneOf(Content.class);
    if (config.tracks()) {
      contents.add(Content.TRACKS);
    }
    if (config.sectorTracks()) {
      contents.add(Content.SECTOR_TRACKS);
    }
    if (config.clusters()) {
      contents.add(Content.CLUSTERS);
    }
    if (config.positions()) {
      contents.add(Content.POSITIONS);
    }
    return new Selection(
        contents,
        new Selection.Cuts(
            config.minPt(), maxPt, config.minEta(), config.maxEta(), config.minClusters()),
        new Selection.Trigger(config.triggerTracks(), config.triggerPt()),
        config.prescale());
  }
}
