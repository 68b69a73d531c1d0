package org.sagitta.reader.file.internal.clusters;

import org.sagitta.api.settings.Detector;

/**
 * A detector, with what is worked out from it once for many events.
 *
 * @param shifted whether a calibration moves the clusters before they are tracked
 */
public record Geometry(Detector detector, boolean shifted, DetectorFit fit, Locator locator) {
  public Geometry(Detector detector, boolean shifted) {
    this(detector, shifted, new DetectorFit(detector, shifted), new Locator(detector));
  }
}
