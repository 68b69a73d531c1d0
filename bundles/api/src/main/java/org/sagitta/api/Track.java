package org.sagitta.api;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A fitted track at its start: its innermost cluster, unless it curls back. Immutable.
 *
 * <p>x, y, z and sinPhi hold in the frame turned by {@link #alpha} about the beam, in which the
 * track moves towards larger x. Units are cm, GeV/c and radians.
 */
public final class Track {
  /** The number of fitted parameters: y, z, sinPhi, tgl and qPt. */
  public static final int PARAMETERS = 5;

  private static final int COVARIANCE = 9;
  private static final int DE_DX = 24;
  private static final int APPROACH = 25;

  private final float[] values;
  private final int at;
  private final int[] ids;
  private final int firstId;
  private final int endId;

  Track(float[] values, int at, int[] ids, int firstId, int endId) {
    this.values = values;
    this.at = at;
    this.ids = ids;
    this.firstId = firstId;
    this.endId = endId;
  }

  /** Returns the angle of the track's frame, from -pi to pi. */
  public float alpha() {
    return values[at];
  }

  /** Returns the x at which the parameters hold. */
  public float x() {
    return values[at + 1];
  }

  /** Returns y. */
  public float y() {
    return values[at + 2];
  }

  /** Returns z. */
  public float z() {
    return values[at + 3];
  }

  /** Returns py / pT. */
  public float sinPhi() {
    return values[at + 4];
  }

  /** Returns pz / pT. */
  public float tgl() {
    return values[at + 5];
  }

  /** Returns charge / pT, or 0 where there is no field. */
  public float qPt() {
    return values[at + 6];
  }

  /** Returns the fit's chi-square. */
  public float chi2() {
    return values[at + 7];
  }

  /** Returns the fit's degrees of freedom. */
  public int ndf() {
    return (int) values[at + 8];
  }

  /** Returns the transverse momentum, or 0 where it is unmeasured. */
  public float pt() {
    return qPt() == 0 ? 0 : 1 / Math.abs(qPt());
  }

  /** Returns the pseudorapidity. */
  public float eta() {
    double tgl = Math.abs(tgl());
    return Math.copySign((float) StrictMath.log(tgl + Math.sqrt(1 + tgl * tgl)), tgl());
  }

  /** Returns the global azimuth of the momentum at the track's start, from -pi to pi. */
  public float phi() {
    return (float) Math.IEEEremainder(alpha() + StrictMath.asin(sinPhi()), 2 * Math.PI);
  }

  /** Returns the covariance of two of (y, z, sinPhi, tgl, qPt), each counted from 0. */
  public float covariance(int first, int second) {
    int row = Objects.checkIndex(Math.max(first, second), PARAMETERS);
    int column = Objects.checkIndex(Math.min(first, second), PARAMETERS);
    return values[at + COVARIANCE + row * (row + 1) / 2 + column];
  }

  /** Returns the {@link Tracks#VALUES_PER_TRACK} stored floats, as a read-only view. */
  public FloatBuffer values() {
    return FloatBuffer.wrap(values, at, Tracks.VALUES_PER_TRACK).slice().asReadOnlyBuffer();
  }

  /**
   * Returns the mean of the lowest 60 % of its clusters' charges per cm of path, in the input's
   * units of charge, or 0 where the input has none.
   */
  public float dEdx() {
    return values[at + DE_DX];
  }

  /** Returns the track where it comes closest to the beam line. */
  public Approach approach() {
    int first = at + APPROACH;
    return new Approach(
        values[first],
        values[first + 1],
        (float) StrictMath.atan2(values[first + 3], values[first + 2]),
        values[first + 4],
        values[first + 5],
        values[first + 6],
        values[first + 7],
        values[first + 8],
        values[first + 9],
        values[first + 10]);
  }

  /** Returns the number of clusters that the fit kept. */
  public int clusterCount() {
    return endId - firstId;
  }

  /** Returns the ids of the clusters that the fit kept, along the track, as a read-only view. */
  public IntBuffer clusterIds() {
    return IntBuffer.wrap(ids, firstId, clusterCount()).slice().asReadOnlyBuffer();
  }

  /** Tracks are equal when all their values have the same bits, and their ids are the same. */
  @Override
  public boolean equals(@Nullable Object other) {
    int size = Tracks.VALUES_PER_TRACK;
    return other instanceof Track that
        && Arrays.equals(values, at, at + size, that.values, that.at, that.at + size)
        && Arrays.equals(ids, firstId, endId, that.ids, that.firstId, that.endId);
  }

  @Override
  public int hashCode() {
    return 31 * Float.hashCode(y()) + clusterIds().hashCode();
  }

  @Override
  public String toString() {
    return "Track[qPt=%s, eta=%s, phi=%s, clusters=%d]"
        .formatted(qPt(), eta(), phi(), clusterCount());
  }
}
