package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.model.Helix;
import org.sagitta.kernels.model.Likelihood;
import org.sagitta.kernels.model.Material;
import org.sagitta.kernels.model.TrackState;

/** Judges whether two ends are one particle's. */
@KernelCode
final class Junction {
  /** The cost of two ends that do not fit. */
  static final float NO_MATCH = 1000;

  /** The largest turn in a gap, in radians: that between a looper's legs, with some to spare. */
  static final float MAX_TURN = 2;

  /** Two segments may overlap by so many cm. */
  static final float MAX_OVERLAP = 8;

  private static final float COS_MAX_TURN = -0.416f;

  /** The variances from a chamber's misalignment, in cm² and rad², and that of q/pT over itself. */
  private static final float POSITION_VARIANCE = 0.1f * 0.1f;

  private static final float ANGLE_VARIANCE = 0.002f * 0.002f;
  private static final float MOMENTUM_VARIANCE = 0.02f * 0.02f;

  /** Each cm of gap adds this to the cost, so that the nearer of two partners wins. */
  private static final float COST_PER_CM = 0.1f;

  /** The first look's cut, and its variances of position in cm² and of angle at 1 GeV/c. */
  private static final float NEAR_CHI2 = 30;

  private static final float ROUGH_POSITION = 0.1f;
  private static final float ROUGH_SCATTERING = 1e-5f;

  private Junction() {}

  /**
   * Returns whether another end might lie on a track's way, given their squared difference in q/pT
   * as a share of what is allowed. It saves most calls of {@link #cost}, and most fail its first
   * test.
   */
  static boolean isNear(TrackState track, float x, float y, float z, float mismatch, float maxGap) {
    float ahead = track.ahead(x, y);
    float left = track.leftOf(x, y);
    float chord2 = ahead * ahead + left * left;
    float curvature = track.curvature();
    float aside = left - 0.5f * curvature * chord2;
    float sagitta = 0.5f * track.bend * chord2;
    float scattering = ROUGH_SCATTERING * track.qPt * track.qPt;
    float varianceV =
        ROUGH_POSITION
            + chord2 * (track.ff + scattering)
            + sagitta * sagitta * (track.qq + 10 * scattering);
    float length2 = chord2 / (maxGap * maxGap);
    if (!(aside * aside / (NEAR_CHI2 * varianceV) + mismatch + length2 * length2 < 1.5f)) {
      return false;
    }
    float arc = sqrt(chord2) * (1 + curvature * curvature * chord2 * (1f / 18));
    float above = z - track.z - track.tgl * (ahead < 0 ? -arc : arc);
    float varianceZ =
        2 * ROUGH_POSITION + chord2 * (track.tt + scattering) + varianceV * track.tgl * track.tgl;
    return above * above < NEAR_CHI2 * varianceZ && ahead > -MAX_OVERLAP;
  }

  /**
   * Flies one end's track to another end, in the same frame, and returns minus twice the logarithm
   * of their likelihood. It spoils both states.
   */
  static float cost(TrackState from, TrackState to, float maxChi2, Conditions conditions) {
    to.reverse();
    if (from.cosPhi * to.cosPhi + from.sinPhi * to.sinPhi < COS_MAX_TURN) {
      return NO_MATCH;
    }
    from.qq += MOMENTUM_VARIANCE * from.qPt * from.qPt;
    float gap = Helix.toPoint(from, to.x, to.y);
    Material.scatter(from, gap, conditions);
    from.addErrors(POSITION_VARIANCE, ANGLE_VARIANCE, 0);

    // chi2 by elimination: first (v, azimuth, q/pT), then (z, tgl)
    float v = from.leftOf(to.x, to.y);
    float vv = from.vv + to.vv;
    float fByV = (from.vf + to.vf) / vv;
    float qByV = (from.vq + to.vq) / vv;
    float f = from.cosPhi * to.sinPhi - from.sinPhi * to.cosPhi - fByV * v;
    float ff = from.ff + to.ff - fByV * fByV * vv;
    float qByF = (from.fq + to.fq - fByV * qByV * vv) / ff;
    float q = to.qPt - from.qPt - qByV * v - qByF * f;
    float qq = from.qq + to.qq - qByV * qByV * vv - qByF * qByF * ff;
    float z = to.z - from.z;
    float zz = from.zz + to.zz;
    float tByZ = (from.zt + to.zt) / zz;
    float t = to.tgl - from.tgl - tByZ * z;
    float tt = from.tt + to.tt - tByZ * tByZ * zz;
    float chi2 = v * v / vv + f * f / ff + q * q / qq + z * z / zz + t * t / tt;

    boolean sameWay = from.cosPhi * to.cosPhi + from.sinPhi * to.sinPhi > 0;
    if (!(chi2 < maxChi2 && sameWay && ff > 0 && qq > 0 && tt > 0)) {
      return NO_MATCH;
    }
    return chi2 + Likelihood.roughLog(vv * ff * qq * zz * tt) + COST_PER_CM * abs(gap);
  }
}
