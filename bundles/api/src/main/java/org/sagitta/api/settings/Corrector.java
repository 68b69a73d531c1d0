package org.sagitta.api.settings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Applies a calibration to clusters, with the same bits on every machine. Any thread may call. */
public final class Corrector {
  /** For each row of each sector: a shift along x, y and z, then the angles about them. */
  private static final int MOVE_SIZE = 6;

  private final Detector detector;
  private final Calibration calibration;
  private final int rows;
  private final boolean moves;
  private final float[] rowMoves;
  private final float[][] mapShifts;
  private final List<List<Patch>> noisyBySector;
  private final float firstX;
  private final float perSpanX;
  private final float perSpanTan;

  Corrector(Detector detector, Calibration calibration) {
    calibration.check(detector);
    this.detector = detector;
    this.calibration = calibration;
    rows = detector.rows().size();
    moves =
        !calibration.front().equals(Drift.NOMINAL)
            || !calibration.back().equals(Drift.NOMINAL)
            || !calibration.alignments().isEmpty()
            || calibration.map().isPresent();
    rowMoves = new float[moves ? detector.sectors() * rows * MOVE_SIZE : 0];
    calibration.alignments().forEach(this::add);
    mapShifts = new float[detector.sectors()][0];
    calibration.map().ifPresent(map -> Arrays.setAll(mapShifts, map::shifts));
    noisyBySector = IntStream.range(0, detector.sectors()).mapToObj(this::noisyIn).toList();
    firstX = detector.rows().get(0).x();
    perSpanX = 1 / (detector.rows().get(rows - 1).x() - firstX);
    perSpanTan = (float) (0.5 / StrictMath.tan(Math.PI / detector.sectorsPerSide()));
  }

  private List<Patch> noisyIn(int sector) {
    return calibration.noisy().stream().filter(pads -> pads.sectors().contains(sector)).toList();
  }

  private void add(Alignment alignment) {
    Patch chamber = alignment.chamber();
    float middle =
        (detector.rows().get(chamber.firstRow()).x() + detector.rows().get(chamber.lastRow()).x())
            / 2;
    float aboutX = (float) Math.toRadians(alignment.degrees().x());
    float aboutY = (float) Math.toRadians(alignment.degrees().y());
    float aboutZ = (float) Math.toRadians(alignment.degrees().z());
    float[] move = {
      alignment.shift().x(),
      alignment.shift().y() - aboutZ * middle,
      alignment.shift().z() + aboutY * middle,
      aboutX,
      aboutY,
      aboutZ
    };
    for (int sector : chamber.sectors()) {
      int end = (sector * rows + chamber.lastRow() + 1) * MOVE_SIZE;
      for (int at = (sector * rows + chamber.firstRow()) * MOVE_SIZE; at < end; at++) {
        rowMoves[at] += move[at % MOVE_SIZE];
      }
    }
  }

  /**
   * Moves a cluster's x, y and z, in its sector's frame, to where they belong: first the drift is
   * corrected, then the chamber is aligned, and then the map is looked up.
   */
  public void correct(int sector, int row, float[] point) {
    if (!moves) {
      return;
    }
    boolean front = sector < detector.sectorsPerSide();
    Drift drift = front ? calibration.front() : calibration.back();
    float pads = front ? detector.driftLength() : -detector.driftLength();
    float x = point[0];
    float y = point[1];
    float z = point[2] + (drift.scale() - 1) * (point[2] - pads) + drift.offset();
    int at = (sector * rows + row) * MOVE_SIZE;
    point[0] = x + rowMoves[at] - rowMoves[at + 5] * y;
    point[1] = y + rowMoves[at + 1] + rowMoves[at + 5] * x;
    point[2] = z + rowMoves[at + 2] + rowMoves[at + 3] * y - rowMoves[at + 4] * x;
    if (mapShifts[sector].length > 0) {
      float alongX = (point[0] - firstX) * perSpanX;
      float alongY = 0.5f + point[1] / point[0] * perSpanTan;
      CorrectionMap map = calibration.map().orElseThrow();
      map.interpolate(mapShifts[sector], alongX, alongY, point[2] / pads, point);
    }
  }

  /** Returns whether {@link #correct} changes anything. */
  public boolean moves() {
    return moves;
  }

  /** Returns whether a sector has noisy pads. */
  public boolean hasNoise(int sector) {
    return !noisyBySector.get(sector).isEmpty();
  }

  /** Returns whether a cluster at an uncorrected local y comes from noisy pads. */
  public boolean isNoise(int sector, int row, float y) {
    List<Patch> patches = noisyBySector.get(sector);
    for (int index = 0; index < patches.size(); index++) {
      Patch pads = patches.get(index);
      if (row >= pads.firstRow() && row <= pads.lastRow() && y >= pads.minY() && y <= pads.maxY()) {
        return true;
      }
    }
    return false;
  }
}
