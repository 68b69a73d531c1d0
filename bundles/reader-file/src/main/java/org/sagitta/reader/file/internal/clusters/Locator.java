package org.sagitta.reader.file.internal.clusters;

import java.util.Arrays;
import java.util.List;
import org.sagitta.api.Frame;
import org.sagitta.api.settings.Detector;
import org.sagitta.reader.file.internal.clusters.RowRuler.Region;
import org.sagitta.support.input.BadInput;
import org.sagitta.support.input.SectorFrames;

/**
 * Works out the sectors and rows of clusters from their positions.
 *
 * <p>Calibrated clusters lie up to a row's spacing off their row, so the nearest row is often the
 * wrong one. But within a chamber that offset is close to a plane, which the event itself shows. It
 * is fitted from the outside in, where the rows are furthest apart, each chamber starting from the
 * last. The result does not depend on the order of the clusters.
 */
public final class Locator {
  private static final int MAX_REFITS = 6;

  /** Shifts of the start that are tried, over one row spacing. */
  private static final int SHIFTS = 8;

  /** A chamber's fit takes about so many clusters at most. */
  private static final int FIT_SAMPLE = 256;

  /** A cluster is on a row within this share of the spacing, as half of random ones are. */
  private static final float ON_ROW = 0.25f;

  /** Another detector's rows may agree in most places, so bands of rows are judged singly. */
  private static final int BAND_ROWS = 16;

  private static final double MAX_SHARE_OFF_ROWS = 0.35;
  private static final int MIN_CLUSTERS_OFF_ROWS = 200;

  private final Detector detector;
  private final SectorFrames frames;
  private final RowRuler ruler;
  private final List<Region> regions;

  /** Below this |y| / x, no rounding can bring a position into another sector. */
  private final float wellInside;

  public Locator(Detector detector) {
    this.detector = detector;
    frames = new SectorFrames(detector);
    ruler = new RowRuler(detector.rows());
    regions = ruler.regions();
    wellInside = 0.99f * (float) StrictMath.tan(Math.PI / detector.sectorsPerSide());
  }

  /** Gives each global position the sector that faces it, on the side of its z. */
  public void findSectors(Columns columns) {
    int perSide = detector.sectorsPerSide();
    int sector = 0;
    for (int i = 0; i < columns.size(); i++) {
      float x = columns.x[i];
      float y = columns.y[i];
      // Most tables list the clusters of a sector together, so the last one's is tried first.
      boolean same =
          Math.abs(frames.localY(sector, x, y)) < wellInside * frames.localX(sector, x, y);
      sector = same ? sector : facing(x, y);
      columns.sector[i] = (short) (columns.z[i] < 0 ? sector + perSide : sector);
    }
  }

  private int facing(float x, float y) {
    int best = 0;
    float furthest = Float.NEGATIVE_INFINITY;
    for (int sector = 0; sector < detector.sectorsPerSide(); sector++) {
      float ahead = frames.localX(sector, x, y);
      if (ahead > furthest) {
        furthest = ahead;
        best = sector;
      }
    }
    return best;
  }

  /** Gives each cluster its row, or refuses an event whose clusters do not lie on rows. */
  public void findRows(Columns columns, Frame frame) {
    new Event(columns, frame).findRows();
  }

  /** One event's positions in their sectors' frames, sorted by chamber. */
  private final class Event {
    private final Columns columns;
    private final float[] x;
    private final float[] y;
    private final Order chambers;
    private final int[] inBand = new int[detector.rows().size() / BAND_ROWS + 1];
    private final int[] offRows = new int[inBand.length];

    Event(Columns columns, Frame frame) {
      this.columns = columns;
      int size = columns.size();
      x = frame == Frame.LOCAL ? columns.x : new float[size];
      y = frame == Frame.LOCAL ? columns.y : new float[size];
      for (int i = 0; frame == Frame.GLOBAL && i < size; i++) {
        if (frames.has(columns.sector[i])) {
          x[i] = frames.localX(columns.sector[i], columns.x[i], columns.y[i]);
          y[i] = frames.localY(columns.sector[i], columns.x[i], columns.y[i]);
        }
      }
      int nowhere = detector.sectors() * regions.size();
      chambers =
          new Order(
              size,
              nowhere + 1,
              i ->
                  frames.has(columns.sector[i]) && Float.isFinite(x[i] + y[i] + columns.z[i])
                      ? columns.sector[i] * regions.size() + ruler.nearestRegion(x[i])
                      : nowhere);
    }

    void findRows() {
      for (int sector = 0; sector < detector.sectors(); sector++) {
        Tilt tilt = Tilt.NONE;
        for (int region = regions.size() - 1; region >= 0; region--) {
          int chamber = sector * regions.size() + region;
          tilt = fit(sample(chamber), regions.get(region), tilt);
          assign(chamber, regions.get(region), tilt);
        }
      }
      for (int band = 0; band < inBand.length; band++) {
        if (offRows[band] > Math.max(MIN_CLUSTERS_OFF_ROWS, MAX_SHARE_OFF_ROWS * inBand[band])) {
          throw new BadInput(
              ("the clusters do not fit the detector %s: near row %s, %s %% lie between its rows;"
                      + " set detector (--detector), or give the columns sector and row")
                  .formatted(
                      detector.name(), band * BAND_ROWS, 100L * offRows[band] / inBand[band]));
        }
      }
    }

    /** Draws clusters of a chamber by a hash of their position, which knows nothing of order. */
    private int[] sample(int chamber) {
      int count = chambers.count(chamber);
      long below = ((long) FIT_SAMPLE << Integer.SIZE) / Math.max(FIT_SAMPLE, count);
      int[] drawn = new int[count];
      int size = 0;
      for (int place = chambers.start(chamber); place < chambers.start(chamber + 1); place++) {
        int i = chambers.index(place);
        int hash = (Float.floatToIntBits(columns.z[i]) + Float.floatToIntBits(y[i])) * 0x9E3779B9;
        if (Integer.toUnsignedLong(hash) < below) {
          drawn[size++] = i;
        }
      }
      return Arrays.copyOf(drawn, size);
    }

    private Tilt fit(int[] sample, Region region, Tilt expected) {
      Tilt tilt = expected.shifted(commonShift(sample, region, expected));
      long fitted = 0;
      for (int refit = 0; refit < MAX_REFITS && fitted < sample.length; refit++) {
        Tilt.Fit fit = new Tilt.Fit(expected, region.middleX());
        for (int i : sample) {
          float residual = residual(i, tilt);
          if (Math.abs(residual) < ON_ROW * region.spacing()) {
            fit.add(x[i], y[i], columns.z[i], tilt.at(x[i], y[i], columns.z[i]) + residual);
          }
        }
        if (fit.size() == fitted) {
          break;
        }
        fitted = fit.size();
        tilt = fit.solve();
      }
      return tilt;
    }

    /** Returns the shift, of up to half a spacing, that brings most clusters onto rows. */
    private float commonShift(int[] sample, Region region, Tilt tilt) {
      int[] votes = new int[SHIFTS];
      for (int i : sample) {
        int bin = Math.round(residual(i, tilt) / region.spacing() * SHIFTS);
        votes[Math.floorMod(bin, SHIFTS)] += 2;
        votes[Math.floorMod(bin - 1, SHIFTS)]++;
        votes[Math.floorMod(bin + 1, SHIFTS)]++;
      }
      int best = 0;
      for (int bin = -SHIFTS / 2; bin < SHIFTS / 2; bin++) {
        if (votes[Math.floorMod(bin, SHIFTS)] > votes[Math.floorMod(best, SHIFTS)]) {
          best = bin;
        }
      }
      return best * region.spacing() / SHIFTS;
    }

    private void assign(int chamber, Region region, Tilt tilt) {
      for (int place = chambers.start(chamber); place < chambers.start(chamber + 1); place++) {
        int i = chambers.index(place);
        int row = ruler.nearestRow(x[i] - tilt.at(x[i], y[i], columns.z[i]));
        columns.row[i] = (short) row;
        inBand[row / BAND_ROWS]++;
        offRows[row / BAND_ROWS] += Math.abs(residual(i, tilt)) < ON_ROW * region.spacing() ? 0 : 1;
      }
    }

    private float residual(int i, Tilt tilt) {
      return ruler.residual(x[i] - tilt.at(x[i], y[i], columns.z[i]));
    }
  }
}
