package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;

/** The filter's update. */
@KernelCode
public final class Kalman {
  /** Real residuals have long tails, so beyond this chi2 a cluster's weight falls as 1/chi2. */
  private static final float FULL_WEIGHT_CHI2 = 14;

  private Kalman() {}

  /** Pulls a track towards a cluster that lies beside it, and leaves the chi2 in the cluster. */
  public static void update(TrackState c, Measurement hit) {
    // The cluster measures v, and z + lean v. The second is first made independent of the first.
    float zByX = c.tgl * (1 / c.cosPhi);
    float lean = c.lean();
    float firstResidual = c.leftOf(hit.x, hit.y);
    float firstWeight = hit.weightV(c);
    float common = c.vz + lean * c.vv;
    float overlap = common * firstWeight;
    float mix = lean - overlap;
    float secondV = c.vz + mix * c.vv;
    float secondZ = c.zz + mix * c.vz;
    float secondF = c.zf + mix * c.vf;
    float secondT = c.zt + mix * c.vt;
    float secondQ = c.zq + mix * c.vq;
    float secondResidual = hit.z - c.z - zByX * (hit.x - c.x) - overlap * firstResidual;
    float secondWeight = 1 / (secondZ + lean * secondV + hit.varianceZ);

    hit.pullV = firstResidual * sqrt(firstWeight);
    hit.pullZ = secondResidual * sqrt(secondWeight);
    float chi2 = hit.pullV * hit.pullV + hit.pullZ * hit.pullZ;
    float trust = hit.weight * FULL_WEIGHT_CHI2 / max(chi2, FULL_WEIGHT_CHI2);
    hit.chi2 = chi2;

    absorb(c, c.vv, c.vz, c.vf, c.vt, c.vq, trust * firstWeight, firstResidual);
    absorb(c, secondV, secondZ, secondF, secondT, secondQ, trust * secondWeight, secondResidual);
    normalise(c);
  }

  /** Takes in a measurement of q/pT. */
  public static void measureQPt(TrackState c, float qPt, float variance) {
    absorb(c, c.vq, c.zq, c.fq, c.tq, c.qq, 1 / (c.qq + variance), qPt - c.qPt);
    normalise(c);
  }

  /** Takes in a measurement of tgl. */
  public static void measureTgl(TrackState c, float tgl, float variance) {
    absorb(c, c.vt, c.zt, c.ft, c.tt, c.tq, 1 / (c.tt + variance), tgl - c.tgl);
    normalise(c);
  }

  private static void normalise(TrackState c) {
    float toUnit = 1.5f - 0.5f * (c.cosPhi * c.cosPhi + c.sinPhi * c.sinPhi);
    c.cosPhi *= toUnit;
    c.sinPhi *= toUnit;
  }

  /** Takes in one residual, given its covariance with each parameter and its inverse variance. */
  private static void absorb(
      TrackState c, float v, float z, float f, float t, float q, float weight, float residual) {
    float gainV = v * weight;
    float gainZ = z * weight;
    float gainF = f * weight;
    float gainT = t * weight;
    float gainQ = q * weight;
    float left = gainV * residual;
    c.x -= left * c.sinPhi;
    c.y += left * c.cosPhi;
    c.z += gainZ * residual;
    c.turn(1, gainF * residual);
    c.tgl += gainT * residual;
    c.qPt += gainQ * residual;
    c.vv -= gainV * v;
    c.vz -= gainV * z;
    c.vf -= gainV * f;
    c.vt -= gainV * t;
    c.vq -= gainV * q;
    c.zz -= gainZ * z;
    c.zf -= gainZ * f;
    c.zt -= gainZ * t;
    c.zq -= gainZ * q;
    c.ff -= gainF * f;
    c.ft -= gainF * t;
    c.fq -= gainF * q;
    c.tt -= gainT * t;
    c.tq -= gainT * q;
    c.qq -= gainQ * q;
  }
}
