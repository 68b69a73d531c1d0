package org.sagitta.monitor.internal;

import java.util.List;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.PadRow;

/** What the page needs to draw a detector. Lengths are in cm, and angles in radians. */
record Outline(
    int sectorsPerSide, double firstAngle, float innerX, float outerX, float driftLength) {
  static Outline of(Detector detector) {
    List<PadRow> rows = detector.rows();
    return new Outline(
        detector.sectorsPerSide(),
        detector.alpha(0),
        rows.get(0).x(),
        rows.get(rows.size() - 1).x(),
        detector.driftLength());
  }
}
