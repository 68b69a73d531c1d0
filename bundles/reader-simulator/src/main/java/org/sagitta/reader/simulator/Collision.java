package org.sagitta.reader.simulator;

import java.util.List;
import java.util.stream.Stream;
import org.sagitta.api.settings.Calibration.Beam;
import org.sagitta.api.settings.Detector;

/**
 * Draws the charged particles of one collision, with roughly the mixture and spectra of the LHC.
 */
final class Collision {
  /** Particles are flat in pseudorapidity up to here, a little beyond full-length tracks. */
  private static final double MAX_ETA = 1.2;

  /** The length of the luminous region, as a share of the drift length. */
  private static final double VERTEX_SPREAD = 0.02;

  /** The share of particles from jets, and how many times their momentum is the usual one. */
  private static final double HARD_SHARE = 0.03;

  private static final double HARD_FACTOR = 4;

  /** Particles of one kind: their share of all, and whether they are born off the vertex. */
  private record Kind(double share, double mass, double meanPt, boolean secondary) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind(0.68, Particle.PION_MASS, 0.48, false),
          new Kind(0.09, Particle.KAON_MASS, 0.75, false),
          new Kind(0.05, Particle.PROTON_MASS, 0.95, false),
          new Kind(0.13, Particle.PION_MASS, 0.3, true),
          new Kind(0.05, Particle.ELECTRON_MASS, 0.1, true));

  private final Dice dice;
  private final double innerRadius;
  private final Vector3 vertex;

  Collision(Detector detector, Beam beam, Dice dice) {
    this.dice = dice;
    innerRadius = detector.rows().get(0).x();
    vertex = new Vector3(beam.x(), beam.y(), dice.gaussian(VERTEX_SPREAD * detector.driftLength()));
  }

  List<Particle> particles(int multiplicity) {
    return Stream.generate(() -> particle(kind())).limit(multiplicity).toList();
  }

  private Kind kind() {
    double draw = dice.between(0, 1);
    for (Kind kind : KINDS) {
      draw -= kind.share();
      if (draw < 0) {
        return kind;
      }
    }
    return KINDS.get(0);
  }

  private Particle particle(Kind kind) {
    double meanPt = kind.meanPt() * (dice.chance(HARD_SHARE) ? HARD_FACTOR : 1);
    double pt = dice.exponential(meanPt / 2) + dice.exponential(meanPt / 2);
    double phi = dice.between(-Math.PI, Math.PI);
    double tgl = StrictMath.sinh(dice.between(-MAX_ETA, MAX_ETA));
    Vector3 birthplace = kind.secondary() ? decayPoint(phi, tgl) : vertex;
    int charge = dice.chance(0.5) ? 1 : -1;
    return new Particle(kind.mass(), charge, birthplace, Vector3.cylindrical(pt, phi, pt * tgl));
  }

  /** Returns where a neutral parent ends, which flew in about its daughter's direction. */
  private Vector3 decayPoint(double phi, double tgl) {
    double openingAngle = 0.2;
    Vector3 flight =
        Vector3.cylindrical(
            1, phi + dice.gaussian(openingAngle), tgl + dice.gaussian(openingAngle));
    return vertex.plus(dice.exponential(innerRadius / 2), flight);
  }
}
