package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.max;
import static org.sagitta.kernels.language.Ops.min;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;

/** What matter does to a particle, which is taken for a pion. Paths are transverse and signed. */
@KernelCode
public final class Material {
  /** The spread of q/pT among the tracks that are sought, in (GeV/c)⁻¹. */
  public static final float Q_PT_SPREAD = 7;

  /** A track whose momentum is unknown, as with no field, scatters like one of 0.6 GeV/c. */
  public static final float UNMEASURED_Q_PT2 = 1 / (0.6f * 0.6f);

  private static final float PION_MASS2 = 0.13957f * 0.13957f;

  /** Slower "pions" are mostly electrons, so 1/β² is capped here. */
  private static final float MAX_INVERSE_BETA2 = 4;

  /** dE/dx in GeV cm²/g as A + B/β², close to Bethe's formula for light gases up to βγ = 10. */
  private static final float LOSS_A = 0.75e-3f;

  private static final float LOSS_B = 0.96e-3f;

  /**
   * The unknown mass leaves the loss of a slow particle uncertain. This is the relative variance of
   * q/pT that it adds for each g/cm², at 1/p² = 1 (GeV/c)⁻² and in proportion to 1/p⁴.
   */
  private static final float LOSS_VARIANCE = 2e-6f;

  private Material() {}

  /** Returns 1/p², in which a poorly measured q/pT gives way to the assumed one. */
  private static float inverseP2(TrackState track) {
    return max(track.qPt * track.qPt - track.qq, track.assumedQPt2) / (1 + track.tgl * track.tgl);
  }

  private static float inverseBeta2(TrackState track) {
    return min(1 + PION_MASS2 * inverseP2(track), MAX_INVERSE_BETA2);
  }

  /**
   * Adds the errors from multiple scattering in the gas, and from the spread of its energy loss.
   */
  public static void scatter(TrackState track, float path, Conditions conditions) {
    scatterIn(track, path, conditions.scattering() * abs(path), conditions.density() * abs(path));
  }

  /** The same for any matter, by what a track with no dip meets on that path. */
  public static void scatterIn(TrackState track, float path, float scattering, float mass) {
    float sec2 = 1 + track.tgl * track.tgl;
    float sec = sqrt(sec2);
    float inverseP2 = inverseP2(track);
    float angle = scattering * sec * inverseP2 * inverseBeta2(track);
    float loss = LOSS_VARIANCE * mass * sec * inverseP2 * inverseP2;
    float azimuth = angle * sec2;
    float dip = azimuth * sec2;
    float arm = 0.5f * path;
    float arm2 = path * path * (1f / 3);
    track.vv += azimuth * arm2;
    track.vf += azimuth * arm;
    track.ff += azimuth;
    track.zz += dip * arm2;
    track.zt += dip * arm;
    track.tt += dip;
    track.tq += azimuth * track.tgl * track.qPt;
    track.qq += (angle * track.tgl * track.tgl + loss) * track.qPt * track.qPt;
  }

  /** Takes away the mean energy loss, or gives it back on a path against the flight. */
  public static void slow(TrackState track, float path, Conditions conditions) {
    track.qPt += slowing(track, conditions.density() * path);
  }

  /** Returns what so many g/cm² of any matter add to q/pT. */
  public static float slowing(TrackState track, float mass) {
    float inverseBeta2 = inverseBeta2(track);
    float energy = mass * (LOSS_A + LOSS_B * inverseBeta2);
    float sec2 = 1 + track.tgl * track.tgl;
    return track.qPt * energy * sqrt(inverseBeta2 * inverseP2(track) * sec2);
  }
}
