package org.sagitta.api.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How the real detector differs from its description.
 *
 * @param front the drift on the side of positive z
 * @param dead pads that give no clusters; a track that crosses them misses none
 * @param noisy pads whose clusters are left out; they are dead too
 */
public record Calibration(
    Drift front,
    Drift back,
    List<Alignment> alignments,
    Optional<CorrectionMap> map,
    List<Patch> dead,
    List<Patch> noisy,
    ErrorScale errorScale,
    Beam beam) {
  /** The largest shift of a chamber or of a map's node, in cm. */
  public static final float MAX_SHIFT = 20;

  /** A detector that is as described. */
  public static final Calibration NONE =
      new Calibration(
          Drift.NOMINAL,
          Drift.NOMINAL,
          List.of(),
          Optional.empty(),
          List.of(),
          List.of(),
          new ErrorScale(1, 1),
          new Beam(0, 0));

  /** Multiplies the pad rows' cluster errors. */
  public record ErrorScale(float y, float z) {
    /** Checks the range. */
    public ErrorScale {
      if (!(Math.min(y, z) >= 0.1f && Math.max(y, z) <= 10)) {
        throw new IllegalArgumentException("each scale must lie within 0.1 to 10");
      }
    }
  }

  /** Where the beam line runs, in cm and in the global frame. */
  public record Beam(float x, float y) {
    /** Checks the range. */
    public Beam {
      if (!(Math.hypot(x, y) <= MAX_SHIFT)) {
        throw new IllegalArgumentException("it must lie within " + MAX_SHIFT + " cm of the axis");
      }
    }
  }

  /** Takes copies of the lists. */
  public Calibration {
    alignments = List.copyOf(alignments);
    dead = List.copyOf(dead);
    noisy = List.copyOf(noisy);
  }

  /** Returns the dead and the noisy pads. */
  public List<Patch> blind() {
    return Stream.concat(dead.stream(), noisy.stream()).toList();
  }

  /** Refuses a sector or a row that the detector lacks. */
  void check(Detector detector) {
    List<Patch> patches =
        Stream.concat(blind().stream(), alignments.stream().map(Alignment::chamber)).toList();
    for (Patch patch : patches) {
      patch.sectors().forEach(sector -> check("sector", sector, detector.sectors(), detector));
      check("row", patch.firstRow(), detector.rows().size(), detector);
      check("row", patch.lastRow(), detector.rows().size(), detector);
    }
    for (int sector : map.map(CorrectionMap::sectors).orElse(List.of())) {
      check("sector", sector, detector.sectors(), detector);
    }
  }

  private static void check(String name, int value, int count, Detector detector) {
    if (value < 0 || value >= count) {
      throw new IllegalArgumentException(
          "calibration: %s has the %ss 0 to %d, not %d"
              .formatted(detector.name(), name, count - 1, value));
    }
  }
}
