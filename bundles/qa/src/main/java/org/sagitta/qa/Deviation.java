package org.sagitta.qa;

import java.util.Comparator;
import org.sagitta.api.Track;
import org.sagitta.api.Truth;
import org.sagitta.api.settings.TrackingSettings;

/** A track's parameters less the true ones at its start; NaN where the truth does not say. */
record Deviation(Track track, double y, double z, double sinPhi, double tgl, double qPt) {
  /** How far in x the truth is carried to a track's start, in cm: a few rows. */
  private static final double REACH = 5;

  private static final double SAME_ANGLE = 1e-4;

  /**
   * Compares with the true state that is nearest to the track's start. That need not be at the
   * track's first cluster, so that a track which starts on a stranger's is not let off.
   */
  static Deviation of(Track track, Truth.Particle particle, TrackingSettings settings) {
    double none = Double.NaN;
    if (particle.path().isEmpty() && Math.abs(track.x() - particle.firstX()) < REACH) {
      double qPt = track.qPt() - particle.charge() / particle.pt();
      return new Deviation(track, none, none, none, track.tgl() - particle.tgl(), qPt);
    }
    return particle.path().stream()
        .filter(state -> state.outward() && Math.abs(state.x() - track.x()) < REACH)
        .filter(state -> isInFrame(track, settings.detector().alpha(state.sector())))
        .min(Comparator.comparingDouble(state -> distance(track, state)))
        .map(state -> of(track, state, settings.bz()))
        .orElse(new Deviation(track, none, none, none, none, none));
  }

  private static Deviation of(Track track, Truth.State state, double bz) {
    double dx = track.x() - state.x();
    double turn = -state.qPt() * bz * HelixFit.CURVATURE * dx;
    double meanSinPhi = state.sinPhi() + turn / 2;
    double path = dx / Math.sqrt(1 - meanSinPhi * meanSinPhi);
    return new Deviation(
        track,
        track.y() - state.y() - path * meanSinPhi,
        track.z() - state.z() - path * state.tgl(),
        track.sinPhi() - state.sinPhi() - turn,
        track.tgl() - state.tgl(),
        track.qPt() - state.qPt());
  }

  private static boolean isInFrame(Track track, double alpha) {
    return Math.abs(Math.IEEEremainder(track.alpha() - alpha, 2 * Math.PI)) < SAME_ANGLE;
  }

  private static double distance(Track track, Truth.State state) {
    return Math.abs(track.x() - state.x()) + Math.abs(track.z() - state.z());
  }

  double in(Parameter parameter) {
    return switch (parameter) {
      case Y -> y;
      case Z -> z;
      case SIN_PHI -> sinPhi;
      case TGL -> tgl;
      case Q_PT -> track.qPt() == 0 ? Double.NaN : qPt;
    };
  }
}
