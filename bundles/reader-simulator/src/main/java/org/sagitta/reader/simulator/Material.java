package org.sagitta.reader.simulator;

import static org.sagitta.reader.simulator.Particle.ELECTRON_MASS;

import org.sagitta.api.settings.Gas;
import org.sagitta.api.settings.Layer;

/** What the gas does to a particle. Energies are in GeV. */
record Material(Gas gas) {
  /** The scale of Highland's formula. Without its logarithm, the variances of steps add up. */
  private static final double SCATTERING_SCALE = 13.6e-3;

  /** 4 pi N r² m c² of the Bethe-Bloch formula, in GeV cm²/mol. */
  private static final double K = 0.307075e-3;

  /** Z/A of neon. The loss in other drift gases differs mostly by their density. */
  private static final double Z_OVER_A = 0.4955;

  /** The mean excitation energy of neon. */
  private static final double EXCITATION = 137e-9;

  /** The plasma energy for a density times Z/A of 1 g/cm³. */
  private static final double PLASMA_ENERGY = 28.816e-9;

  /** An electron that is given more than this flies off, and its charge is not the track's. */
  private static final double MAX_LOCAL_TRANSFER = 10e-6;

  /** The p / m at which a particle ionises least. */
  private static final double MINIMUM_IONISING = 3.6;

  /** Returns a material of which 1 cm does what a layer does. */
  static Material oneCmOf(Layer layer) {
    return new Material(new Gas(layer.mass(), 1 / layer.radiationLengths()));
  }

  /** Returns the width of the scattering angle in one plane, after a length of gas. */
  double scatteringAngle(Particle particle, double p, double length) {
    double betaP = p * p / energy(particle, p);
    return SCATTERING_SCALE
        * Math.abs(particle.charge())
        / betaP
        * Math.sqrt(length / gas.radiationLength());
  }

  /** Returns the momentum that is left after a length of gas, or 0 if the particle stops in it. */
  double momentumAfter(Particle particle, double p, double length) {
    double energy = energy(particle, p) - length * meanLossPerCm(particle, p);
    double mass = particle.mass();
    return energy > mass ? Math.sqrt((energy - mass) * (energy + mass)) : 0;
  }

  /**
   * Returns the charge that a particle frees along its track, over that of a minimum-ionising one.
   */
  double relativeIonisation(Particle particle, double p) {
    double mass = particle.mass();
    return square(particle.charge())
        * stoppingNumber(p / mass, mass, MAX_LOCAL_TRANSFER)
        / stoppingNumber(MINIMUM_IONISING, mass, MAX_LOCAL_TRANSFER);
  }

  private double meanLossPerCm(Particle particle, double p) {
    double electrons = gas.density() * Z_OVER_A;
    double number = stoppingNumber(p / particle.mass(), particle.mass(), Double.POSITIVE_INFINITY);
    return K * square(particle.charge()) * electrons * number;
  }

  /**
   * The part of the Bethe-Bloch formula that depends on speed, for transfers up to a limit, with
   * the density effect as it is for fast particles.
   */
  private double stoppingNumber(double betaGamma, double mass, double limit) {
    double betaGamma2 = square(betaGamma);
    double beta2 = betaGamma2 / (1 + betaGamma2);
    double gamma = Math.sqrt(1 + betaGamma2);
    double massRatio = ELECTRON_MASS / mass;
    double transfer = 2 * ELECTRON_MASS * betaGamma2;
    double maxTransfer = transfer / (1 + 2 * gamma * massRatio + square(massRatio));
    double upper = Math.min(limit, maxTransfer);
    double electrons = gas.density() * Z_OVER_A;
    double screening =
        Math.max(1, square(PLASMA_ENERGY / EXCITATION) * electrons * betaGamma2 / Math.E);
    double logarithm = StrictMath.log(transfer * upper / (square(EXCITATION) * screening));
    return logarithm / (2 * beta2) - (1 + upper / maxTransfer) / 2;
  }

  private static double energy(Particle particle, double p) {
    return Math.sqrt(square(p) + square(particle.mass()));
  }

  private static double square(double value) {
    return value * value;
  }
}
