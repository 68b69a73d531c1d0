package org.sagitta.reader.simulator;

import org.sagitta.api.settings.Detector;

/** The charge of clusters, in arbitrary units such as ADC counts. */
record Ionisation(Detector detector, Dice dice) {
  /** The likeliest charge that a minimum-ionising particle leaves in 1 cm. */
  private static final double PER_CM = 50;

  /** In a centimetre of gas the peak is as wide as it is high, and Landau's has a width of 4. */
  private static final double STRAGGLING = 0.25;

  /** The electronics see nothing beyond these multiples of the likeliest charge. */
  private static final double THRESHOLD = 0.1;

  private static final double SATURATION = 50;

  /** Returns the charge on a pad row, which grows with the path over its pads. */
  float of(Particle particle, Crossing crossing) {
    double sec2Dip = 1 + crossing.tgl() * crossing.tgl();
    double p = Math.sqrt(sec2Dip) * particle.charge() / crossing.qPt();
    double cos2Phi = 1 - crossing.sinPhi() * crossing.sinPhi();
    double path = padLength(crossing.row()) * Math.sqrt(sec2Dip / cos2Phi);
    return straggle(path * new Material(detector.gas()).relativeIonisation(particle, p));
  }

  /** Returns a charge like that of a fast particle, so that it does not give noise away. */
  float ofNoise(int row) {
    return straggle(padLength(row));
  }

  private float straggle(double equivalentCm) {
    double factor = Math.max(THRESHOLD, Math.min(SATURATION, 1 + STRAGGLING * dice.landau()));
    return (float) (PER_CM * equivalentCm * factor);
  }

  private double padLength(int row) {
    return detector.rows().get(row).padLength();
  }
}
