package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.min;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.TrackState;

/** Turns a track into what users get: y, z, sinPhi, tgl and q/pT at a fixed x. */
@KernelCode
final class PlaneParameters {
  /** The values that it writes. */
  static final int SIZE = 24;

  private static final float PI = 3.1415927f;

  /** Even a track that is exactly straight gets a finite pT. */
  private static final float MIN_Q_PT = 1e-6f;

  private PlaneParameters() {}

  /** Writes the fit's values, and returns whether they are finite with positive errors. */
  static boolean write(TrackState c, float sectorAlpha, float chi2, int ndf, float[] out, int at) {
    float alpha = sectorAlpha;
    if (c.cosPhi < 0) {
      c.turnFrame(-1, 0);
      alpha += alpha > 0 ? -PI : PI;
    }
    out[at] = alpha;
    out[at + 1] = c.x;
    out[at + 2] = c.y;
    out[at + 3] = c.z;
    out[at + 4] = c.sinPhi;
    out[at + 5] = c.tgl;
    float qPt = abs(c.qPt) < MIN_Q_PT ? MIN_Q_PT : c.qPt;
    out[at + 6] = c.bend == 0 ? 0 : qPt;
    out[at + 7] = chi2;
    out[at + 8] = ndf;

    // An offset v leaves the plane, and the way back along the track changes z and the direction.
    float yByV = 1 / c.cosPhi;
    float zByV = c.tgl * c.sinPhi * yByV;
    float sinByV = c.curvature() * c.sinPhi;
    float zV = c.vz + zByV * c.vv;
    float sinV = c.cosPhi * c.vf + sinByV * c.vv;
    out[at + 9] = yByV * yByV * c.vv;
    out[at + 10] = yByV * zV;
    out[at + 11] = c.zz + zByV * (c.vz + zV);
    out[at + 12] = yByV * sinV;
    out[at + 13] = c.cosPhi * c.zf + sinByV * c.vz + zByV * sinV;
    out[at + 14] = c.cosPhi * (c.cosPhi * c.ff + sinByV * c.vf) + sinByV * sinV;
    out[at + 15] = yByV * c.vt;
    out[at + 16] = c.zt + zByV * c.vt;
    out[at + 17] = c.cosPhi * c.ft + sinByV * c.vt;
    out[at + 18] = c.tt;
    out[at + 19] = yByV * c.vq;
    out[at + 20] = c.zq + zByV * c.vq;
    out[at + 21] = c.cosPhi * c.fq + sinByV * c.vq;
    out[at + 22] = c.tq;
    out[at + 23] = c.qq;

    float zero = 0;
    for (int index = 0; index < SIZE; index++) {
      zero *= out[at + index];
    }
    float leastVariance = min(min(out[at + 9], out[at + 11]), min(out[at + 14], min(c.tt, c.qq)));
    return zero == 0 && leastVariance > 0 && abs(c.sinPhi) < 1;
  }
}
