package org.sagitta.reader.simulator;

import java.util.List;
import java.util.Optional;
import org.sagitta.api.settings.Calibration.ErrorScale;
import org.sagitta.api.settings.ClusterVariance;
import org.sagitta.api.settings.Corrector;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.PadRow;
import org.sagitta.api.settings.Patch;
import org.sagitta.api.settings.TrackingSettings;

/** What the pads report: smeared crossings and noise, in need of the settings' calibration. */
final class PadResponse {
  /** Corrections are small and smooth, so each round of undoing one gains a digit or more. */
  private static final int ROUNDS = 5;

  /** No cluster is sharper than this, in cm². */
  private static final double MIN_VARIANCE = 1e-4;

  /** Charge that is spread wider than this, in cm², is not found as a cluster. */
  private static final double MAX_VARIANCE = 4;

  private final Detector detector;
  private final Corrector corrector;
  private final ErrorScale errorScale;
  private final List<Patch> dead;
  private final Effects effects;
  private final Ionisation ionisation;
  private final Dice dice;

  PadResponse(TrackingSettings settings, Effects effects, Ionisation ionisation, Dice dice) {
    detector = settings.detector();
    corrector = settings.corrector();
    errorScale = settings.calibration().errorScale();
    dead = settings.calibration().dead();
    this.effects = effects;
    this.ionisation = ionisation;
    this.dice = dice;
  }

  /** Returns the cluster that a crossing leaves, unless it is lost. */
  Optional<Hit> measure(Particle particle, Crossing crossing) {
    PadRow row = detector.rows().get(crossing.row());
    double drift = Math.abs(detector.driftLength() - Math.abs(crossing.z()));
    double sin2 = crossing.sinPhi() * crossing.sinPhi();
    double tgl2 = crossing.tgl() * crossing.tgl();
    double varianceY = variance(row.varianceY(), drift, sin2 / (1 - sin2));
    double varianceZ = variance(row.varianceZ(), drift, tgl2 / (1 - sin2));
    if (dice.chance(effects.loss()) || Math.max(varianceY, varianceZ) > MAX_VARIANCE) {
      return Optional.empty();
    }
    float y = smear(crossing.y(), errorScale.y() * Math.sqrt(varianceY));
    float z = smear(crossing.z(), errorScale.z() * Math.sqrt(varianceZ));
    float[] at = distort(crossing.sector(), crossing.row(), new float[] {crossing.x(), y, z});
    float charge = ionisation.of(particle, crossing);
    return unlessDead(
        new Hit(crossing.sector(), crossing.row(), at[0], at[1], at[2], charge, crossing));
  }

  /** Returns a cluster anywhere on the pads. */
  Optional<Hit> noise() {
    int sector = dice.below(detector.sectors());
    int row = dice.below(detector.rows().size());
    double halfWidth = detector.rows().get(row).halfWidth();
    double side = sector < detector.sectorsPerSide() ? 1 : -1;
    float y = (float) dice.between(-halfWidth, halfWidth);
    float z = (float) (side * dice.between(0, detector.driftLength()));
    float x = detector.rows().get(row).x();
    return unlessDead(new Hit(sector, row, x, y, z, ionisation.ofNoise(row), null));
  }

  /** Returns the point that the calibration moves to a true one. */
  private float[] distort(int sector, int row, float[] truth) {
    float[] raw = truth.clone();
    for (int round = 0; corrector.moves() && round < ROUNDS; round++) {
      float[] corrected = raw.clone();
      corrector.correct(sector, row, corrected);
      for (int axis = 0; axis < raw.length; axis++) {
        raw[axis] += truth[axis] - corrected[axis];
      }
    }
    return raw;
  }

  private Optional<Hit> unlessDead(Hit hit) {
    for (Patch pads : dead) {
      if (hit.row() >= pads.firstRow()
          && hit.row() <= pads.lastRow()
          && hit.y() >= pads.minY()
          && hit.y() <= pads.maxY()
          && pads.sectors().contains(hit.sector())) {
        return Optional.empty();
      }
    }
    return Optional.of(hit);
  }

  private float smear(float position, double error) {
    return (float) (position + dice.gaussian(effects.smearing() * error));
  }

  private static double variance(ClusterVariance c, double d, double a) {
    double sum = c.constant() + d * (c.d() + c.dd() * d + c.da() * a) + a * (c.a() + c.aa() * a);
    return Math.max(MIN_VARIANCE, Math.abs(sum));
  }
}
