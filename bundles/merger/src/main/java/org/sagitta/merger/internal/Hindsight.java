package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Likelihood;

/**
 * What a filter's later steps say about a jump of the track at some point. The logarithm of a
 * jump's likelihood is a quadratic form in it. This holds its slopes and its curvatures, named as
 * in {@code TrackState}, and runs backwards through the steps as Bryson and Frazier's smoother
 * does.
 */
@KernelCode
final class Hindsight {
  float v;
  float f;
  float q;
  float vv;
  float vf;
  float ff;
  float vq;
  float fq;
  float qq;

  float z;
  float t;
  float zz;
  float zt;
  float tt;

  /** Moves from just after a step's update to just before it. */
  void takeIn(Innovation step) {
    float byV = vv * step.gainV + vf * step.gainF + vq * step.gainQ;
    float byF = vf * step.gainV + ff * step.gainF + fq * step.gainQ;
    float byQ = vq * step.gainV + fq * step.gainF + qq * step.gainQ;
    v += step.weightV * step.left - (v * step.gainV + f * step.gainF + q * step.gainQ);
    vv += step.weightV + byV * (step.gainV - 2) + byF * step.gainF + byQ * step.gainQ;
    vf -= byF;
    vq -= byQ;

    float byZ = zz * step.gainZ + zt * step.gainT;
    float byT = zt * step.gainZ + tt * step.gainT;
    z += step.weightZ * step.above - (z * step.gainZ + t * step.gainT);
    zz += step.weightZ + byZ * (step.gainZ - 2) + byT * step.gainT;
    zt -= byT;
  }

  /** Moves back to where a path began. */
  void goBack(float path, float bend) {
    float fByQ = bend * path;
    float vByQ = 0.5f * fByQ * path;
    float oldFq = vf * vByQ + ff * fByQ + fq;
    float oldQq = vq * vByQ + fq * fByQ + qq;
    vq += vv * vByQ + vf * fByQ;
    qq = oldQq + vq * vByQ + oldFq * fByQ;
    fq = oldFq + vq * path;
    ff += path * (2 * vf + path * vv);
    vf += path * vv;
    q += v * vByQ + f * fByQ;
    f += v * path;

    tt += path * (2 * zt + path * zz);
    zt += path * zz;
    t += z * path;
  }

  /**
   * Returns twice the logarithm of how much likelier the later hits are with a kink here than with
   * none, given the variances of its azimuth, tgl and q/pT.
   */
  float evidence(float varianceF, float varianceT, float varianceQ) {
    float alongF = 1 + varianceF * ff;
    float alongQ = 1 + varianceQ * qq;
    float alongT = 1 + varianceT * tt;
    float both = varianceF * varianceQ * fq;
    float transverse = alongF * alongQ - both * fq;
    float chi2 = varianceF * alongQ * f * f + varianceQ * alongF * q * q - 2 * both * f * q;
    float volume = transverse * alongT;
    return (chi2 * alongT + varianceT * t * t * transverse) / volume
        - 16 * Likelihood.logNearOne(sqrt(sqrt(sqrt(sqrt(volume)))));
  }
}
