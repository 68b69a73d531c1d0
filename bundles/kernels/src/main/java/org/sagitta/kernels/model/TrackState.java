package org.sagitta.kernels.model;

import static org.sagitta.kernels.language.Ops.place;

import org.sagitta.kernels.language.KernelCode;

/**
 * A point on a helix with its errors, in a sector's frame. Units are cm and GeV/c.
 *
 * <p>The covariance is curvilinear, so it holds at any angle to the pad rows and in any sector's
 * frame. An element is named by its two parameters: v is the offset to the left of the track in the
 * transverse plane, then come z, f for the azimuth, t for tgl and q for q/pT.
 */
@KernelCode
public final class TrackState {
  /** The floats that {@link #save} writes. */
  public static final int SIZE = 24;

  public float x;
  public float y;
  public float z;
  public float cosPhi;
  public float sinPhi;
  public float tgl;
  public float qPt;

  /** The curvature for each unit of q/pT, in the field at this point. */
  public float bend;

  /** The (q/pT)² that scattering assumes until the track is known to be softer. */
  public float assumedQPt2;

  public float vv;
  public float vz;
  public float zz;
  public float vf;
  public float zf;
  public float ff;
  public float vt;
  public float zt;
  public float ft;
  public float tt;
  public float vq;
  public float zq;
  public float fq;
  public float tq;
  public float qq;

  /** Returns the curvature, which is positive for a turn to the left. */
  public float curvature() {
    return qPt * bend;
  }

  /** Returns how an offset to the left shows in z, on a plane of constant x. */
  public float lean() {
    return tgl * (1 / cosPhi) * sinPhi;
  }

  /** Returns the variance of z on such a plane. */
  public float varianceZInPlane() {
    return zz + lean() * (2 * vz + lean() * vv);
  }

  /** Returns the x of the centre of its circle. */
  public float centreX() {
    return x - sinPhi / curvature();
  }

  /** Returns the y of that centre. */
  public float centreY() {
    return y + cosPhi / curvature();
  }

  /** Returns how far ahead a point lies, along the tangent. */
  public float ahead(float pointX, float pointY) {
    return (pointX - x) * cosPhi + (pointY - y) * sinPhi;
  }

  /** Returns how far a point lies to the left of the tangent. */
  public float leftOf(float pointX, float pointY) {
    return (pointY - y) * cosPhi - (pointX - x) * sinPhi;
  }

  /** Turns the direction to the left by an angle. */
  public void turn(float cos, float sin) {
    float oldCosPhi = cosPhi;
    cosPhi = oldCosPhi * cos - sinPhi * sin;
    sinPhi = sinPhi * cos + oldCosPhi * sin;
  }

  /** Moves to the frame that lies anticlockwise of the present one by an angle. */
  public void turnFrame(float cos, float sin) {
    float oldX = x;
    x = oldX * cos + y * sin;
    y = y * cos - oldX * sin;
    turn(cos, -sin);
  }

  /** Becomes the opposite charge, flying the other way along the same helix. */
  public void reverse() {
    cosPhi = -cosPhi;
    sinPhi = -sinPhi;
    tgl = -tgl;
    qPt = -qPt;
    vz = -vz;
    vf = -vf;
    zt = -zt;
    zq = -zq;
    ft = -ft;
    fq = -fq;
  }

  /** Multiplies the covariance by a factor. */
  public void scaleErrors(float factor) {
    vv *= factor;
    vz *= factor;
    zz *= factor;
    vf *= factor;
    zf *= factor;
    ff *= factor;
    vt *= factor;
    zt *= factor;
    ft *= factor;
    tt *= factor;
    vq *= factor;
    zq *= factor;
    fq *= factor;
    tq *= factor;
    qq *= factor;
  }

  /** Adds independent variances to the position, to both angles in space, and to q/pT. */
  public void addErrors(float position, float angle, float momentum) {
    float sec2 = 1 + tgl * tgl;
    vv += position;
    zz += position * sec2;
    ff += angle * sec2;
    tt += angle * sec2 * sec2;
    qq += momentum;
  }

  /** Writes this to a table of states. */
  public void save(float[] states, int index) {
    states[place(index, SIZE, 0)] = x;
    states[place(index, SIZE, 1)] = y;
    states[place(index, SIZE, 2)] = z;
    states[place(index, SIZE, 3)] = cosPhi;
    states[place(index, SIZE, 4)] = sinPhi;
    states[place(index, SIZE, 5)] = tgl;
    states[place(index, SIZE, 6)] = qPt;
    states[place(index, SIZE, 7)] = bend;
    states[place(index, SIZE, 8)] = assumedQPt2;
    states[place(index, SIZE, 9)] = vv;
    states[place(index, SIZE, 10)] = vz;
    states[place(index, SIZE, 11)] = zz;
    states[place(index, SIZE, 12)] = vf;
    states[place(index, SIZE, 13)] = zf;
    states[place(index, SIZE, 14)] = ff;
    states[place(index, SIZE, 15)] = vt;
    states[place(index, SIZE, 16)] = zt;
    states[place(index, SIZE, 17)] = ft;
    states[place(index, SIZE, 18)] = tt;
    states[place(index, SIZE, 19)] = vq;
    states[place(index, SIZE, 20)] = zq;
    states[place(index, SIZE, 21)] = fq;
    states[place(index, SIZE, 22)] = tq;
    states[place(index, SIZE, 23)] = qq;
  }

  /** Reads this from a table of states. */
  public void load(float[] states, int index) {
    x = states[place(index, SIZE, 0)];
    y = states[place(index, SIZE, 1)];
    z = states[place(index, SIZE, 2)];
    cosPhi = states[place(index, SIZE, 3)];
    sinPhi = states[place(index, SIZE, 4)];
    tgl = states[place(index, SIZE, 5)];
    qPt = states[place(index, SIZE, 6)];
    bend = states[place(index, SIZE, 7)];
    assumedQPt2 = states[place(index, SIZE, 8)];
    vv = states[place(index, SIZE, 9)];
    vz = states[place(index, SIZE, 10)];
    zz = states[place(index, SIZE, 11)];
    vf = states[place(index, SIZE, 12)];
    zf = states[place(index, SIZE, 13)];
    ff = states[place(index, SIZE, 14)];
    vt = states[place(index, SIZE, 15)];
    zt = states[place(index, SIZE, 16)];
    ft = states[place(index, SIZE, 17)];
    tt = states[place(index, SIZE, 18)];
    vq = states[place(index, SIZE, 19)];
    zq = states[place(index, SIZE, 20)];
    fq = states[place(index, SIZE, 21)];
    tq = states[place(index, SIZE, 22)];
    qq = states[place(index, SIZE, 23)];
  }
}
