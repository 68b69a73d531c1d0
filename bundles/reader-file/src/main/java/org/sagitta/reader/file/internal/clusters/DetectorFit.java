package org.sagitta.reader.file.internal.clusters;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.settings.Calibration;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.PadRow;
import org.sagitta.support.Detectors;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.SectorFrames;

/**
 * Tells from a sample whether an event's clusters lie in a detector. With another unit or geometry
 * they would give few tracks or wrong ones, and no error. Single bad clusters are the tracker's to
 * name.
 */
public final class DetectorFit {
  private static final int SAMPLE = 512;

  /** In cm: more than misalignment and distortions move most clusters. */
  private static final float MARGIN = 5;

  private static final double MAX_MISFIT_SHARE = 0.1;

  /** Fewer clusters could not have made a track. */
  private static final int MIN_MISFITS = 15;

  private final Detector detector;
  private final SectorFrames frames;
  private final float tanHalfSector;
  private final float margin;

  /** Allows for the shifts of a calibration, if there is one that moves clusters. */
  public DetectorFit(Detector detector, boolean shifted) {
    this.detector = detector;
    margin = shifted ? MARGIN + Calibration.MAX_SHIFT : MARGIN;
    frames = new SectorFrames(detector);
    tanHalfSector = (float) StrictMath.tan(Math.PI / detector.sectorsPerSide());
  }

  /** Returns the frame of positions that a table calls just x and y: local only if global fails. */
  public Frame frameOf(Columns columns, boolean hasRows) {
    int global = misfits(columns.view(Frame.GLOBAL), hasRows, 1).length;
    int local = misfits(columns.view(Frame.LOCAL), hasRows, 1).length;
    double allowed = MAX_MISFIT_SHARE * Math.min(SAMPLE, columns.size());
    return local < global && local <= allowed ? Frame.LOCAL : Frame.GLOBAL;
  }

  /** Refuses clusters that do not fit, and says what would make them fit. */
  public void check(Clusters clusters, boolean hasRows, IntFunction<String> place) {
    int[] misfits = misfits(clusters, hasRows, 1);
    if (!areTooMany(misfits, clusters)) {
      return;
    }
    int first = misfits[0];
    throw new BadInput(
        place.apply(first),
        String.format(
            Locale.ROOT,
            "the clusters do not fit the detector %s: %d %% lie outside it or off their rows, like"
                + " this one at (%.1f, %.1f, %.1f) cm; %s",
            detector.name(),
            100 * misfits.length / Math.min(SAMPLE, clusters.size()),
            clusters.x(first),
            clusters.y(first),
            clusters.z(first),
            advice(clusters, hasRows)));
  }

  private String advice(Clusters clusters, boolean hasRows) {
    if (fits(clusters, hasRows, 0.1f)) {
      return "they fit as mm: for a table, set unit to mm (--unit mm)";
    }
    if (fits(clusters, hasRows, 10)) {
      return "they fit at ten times the size: a table in cm needs the unit cm (--unit cm)";
    }
    if (fits(clusters, hasRows, 100)) {
      return "they fit as metres: in a table, call the columns x [m], y [m] and z [m]";
    }
    for (String name : Detectors.BUILT_IN) {
      if (new DetectorFit(Detectors.load(name), false).fits(clusters, hasRows, 1)) {
        return "they fit %s: set detector (--detector %s)".formatted(name, name);
      }
    }
    return "check the settings unit and detector, that sectors and rows count from 0, and that"
        + " this is no continuous time frame";
  }

  private boolean fits(Clusters clusters, boolean hasRows, float scale) {
    return !areTooMany(misfits(clusters, hasRows, scale), clusters);
  }

  private static boolean areTooMany(int[] misfits, Clusters clusters) {
    return misfits.length >= MIN_MISFITS
        && misfits.length > MAX_MISFIT_SHARE * Math.min(SAMPLE, clusters.size());
  }

  private int[] misfits(Clusters clusters, boolean hasRows, float scale) {
    int sample = Math.min(SAMPLE, clusters.size());
    return IntStream.range(0, sample)
        .map(drawn -> (int) ((long) drawn * clusters.size() / sample))
        .filter(index -> isMisfit(clusters, index, hasRows, scale))
        .toArray();
  }

  /** A position that is not finite compares as fitting. */
  private boolean isMisfit(Clusters clusters, int index, boolean hasRows, float scale) {
    List<PadRow> rows = detector.rows();
    int sector = clusters.sector(index);
    int innerRow = hasRows ? clusters.row(index) : 0;
    int outerRow = hasRows ? innerRow : rows.size() - 1;
    if (!frames.has(sector) || innerRow < 0 || outerRow >= rows.size()) {
      return true;
    }
    float givenX = scale * clusters.x(index);
    float givenY = scale * clusters.y(index);
    boolean global = clusters.frame() == Frame.GLOBAL;
    float x = global ? frames.localX(sector, givenX, givenY) : givenX;
    float y = global ? frames.localY(sector, givenX, givenY) : givenY;
    // Pile-up from another bunch crossing appears up to a drift length away.
    return x < rows.get(innerRow).x() - margin
        || x > rows.get(outerRow).x() + margin
        || Math.abs(y) > x * tanHalfSector + margin
        || Math.abs(scale * clusters.z(index)) > 2 * detector.driftLength();
  }
}
