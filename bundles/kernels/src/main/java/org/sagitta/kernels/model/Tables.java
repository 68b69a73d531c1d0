package org.sagitta.kernels.model;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sagitta.api.settings.Calibration;
import org.sagitta.api.settings.ClusterVariance;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.Layer;
import org.sagitta.api.settings.PadRow;
import org.sagitta.api.settings.Patch;

/** Works out the tables of {@link Geometry} and {@link Interior} on the host. */
final class Tables {
  /** The scattering angle after one radiation length, at a βp of 1 GeV/c. */
  static final float SCATTERING_ANGLE = 0.0136f;

  private Tables() {}

  static float[] rows(List<PadRow> rows, Calibration.ErrorScale scale) {
    var values = FloatBuffer.allocate(rows.size() * Geometry.ROW_SIZE);
    for (PadRow pads : rows) {
      values.put(pads.x()).put(1 / pads.x()).put(pads.halfWidth()).put(1 / pads.padLength());
      for (float coefficient : pads.varianceY().coefficients()) {
        values.put(coefficient * scale.y() * scale.y());
      }
      for (float coefficient : pads.varianceZ().coefficients()) {
        values.put(coefficient * scale.z() * scale.z());
      }
    }
    return values.array();
  }

  static int[] regions(List<PadRow> rows) {
    Map<List<ClusterVariance>, Integer> known = new HashMap<>();
    int[] regions = new int[rows.size()];
    for (int row = 0; row < rows.size(); row++) {
      PadRow pads = rows.get(row);
      int next = known.size() + 1;
      regions[row] = known.computeIfAbsent(List.of(pads.varianceY(), pads.varianceZ()), v -> next);
    }
    return regions;
  }

  static float[] wedges(Detector detector) {
    var values = FloatBuffer.allocate(detector.sectorsPerSide() * Geometry.WEDGE_SIZE);
    for (int wedge = 0; wedge < detector.sectorsPerSide(); wedge++) {
      double angle = 2 * Math.PI * wedge / detector.sectorsPerSide();
      double alpha = detector.alpha(wedge);
      values.put((float) alpha);
      values.put((float) StrictMath.cos(angle)).put((float) StrictMath.sin(angle));
      values.put((float) StrictMath.cos(alpha)).put((float) StrictMath.sin(alpha));
    }
    return values.array();
  }

  static int[] blindSlices(Detector detector, List<Patch> patches) {
    int rows = detector.rows().size();
    int[] masks = new int[detector.sectors() * rows];
    for (Patch patch : patches) {
      for (int row = patch.firstRow(); row <= patch.lastRow(); row++) {
        float halfWidth = detector.rows().get(row).halfWidth();
        int fromFirst = -1 << Geometry.slice(patch.minY(), halfWidth);
        int toLast = -1 >>> (Integer.SIZE - 1 - Geometry.slice(patch.maxY(), halfWidth));
        for (int sector : patch.sectors()) {
          masks[sector * rows + row] |= fromFirst & toLast;
        }
      }
    }
    return masks;
  }

  /** A thin layer scatters a little less than in proportion, by Highland's formula. */
  static float[] interior(List<Layer> layers, Calibration.Beam beam) {
    var values =
        FloatBuffer.allocate(Interior.FIRST_LAYER + (layers.size() + 1) * Interior.LAYER_SIZE);
    values.put(beam.x()).put(beam.y());
    for (int index = layers.size() - 1; index >= 0; index--) {
      Layer layer = layers.get(index);
      double angle = SCATTERING_ANGLE * (1 + 0.038 * StrictMath.log(layer.radiationLengths()));
      values.put(layer.radius()).put((float) (angle * angle * layer.radiationLengths()));
      values.put(layer.mass());
    }
    return values.array();
  }
}
