package org.sagitta.qa;

import java.util.Locale;
import org.sagitta.api.Truth;

/** The kinds of particles that are scored apart. */
enum Population {
  PRIMARY,
  SECONDARY,
  SOFT;

  /** In GeV/c. Below it a particle curls up inside the detector. */
  private static final float SOFT_BELOW = 0.15f;

  private static final float MIN_PT = 0.05f;

  /** Up to here a primary crosses every pad row. */
  private static final float MAX_ETA = 0.9f;

  /** Returns whether a particle is of this kind, and left enough clusters to be found. */
  boolean has(Truth.Particle particle, Lengths lengths) {
    boolean soft = particle.pt() < SOFT_BELOW;
    return particle.clusters() >= lengths.findable()
        && switch (this) {
          case PRIMARY -> !soft && particle.primary() && Math.abs(particle.eta()) < MAX_ETA;
          case SECONDARY -> !soft && !particle.primary();
          case SOFT -> soft && particle.pt() >= MIN_PT;
        };
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
