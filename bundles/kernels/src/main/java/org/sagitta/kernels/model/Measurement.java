package org.sagitta.kernels.model;

import org.sagitta.kernels.language.KernelCode;

/** A cluster as the filter sees it: y and z, measured at a known x. */
@KernelCode
public final class Measurement {
  public float x;
  public float y;
  public float z;
  public float varianceY;
  public float varianceZ;

  /** 1, or 0 for a cluster that the filter is to ignore. */
  public float weight;

  /** The chi2 that the filter found. */
  public float chi2;

  /** The residuals across the track and along z, each over its error. */
  public float pullV;

  public float pullZ;

  /** Returns the inverse variance of the residual across a track. */
  public float weightV(TrackState track) {
    return 1 / (track.vv + varianceY * track.cosPhi * track.cosPhi);
  }

  /** Returns that of the residual along z, in the plane of the row. */
  public float weightZ(TrackState track) {
    return 1 / (track.varianceZInPlane() + varianceZ);
  }
}
