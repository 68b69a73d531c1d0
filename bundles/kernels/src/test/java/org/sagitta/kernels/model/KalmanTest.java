package org.sagitta.kernels.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class KalmanTest {
  private static final float ERROR_Y = 0.06f;
  private static final float ERROR_Z = 0.1f;

  @Property(seed = "1")
  void anUpdateEqualsTheTextbookFilter(
      @ForAll(supplier = Orbit.Any.class) Orbit start,
      @ForAll @DoubleRange(min = -0.1, max = 0.1) double dy,
      @ForAll @DoubleRange(min = -0.15, max = 0.15) double dz,
      @ForAll long seed) {
    Assume.that(Math.abs(Math.cos(start.phi())) > 0.3);
    TrackState track = start.state();
    Matrix covariance = Errors.randomise(track, seed);
    Measurement hit = hit(track, dy, dz, 1);
    var residual = new Matrix(new double[] {hit.y - track.y}, new double[] {hit.z - track.z});
    var noise = new Matrix(new double[] {hit.varianceY, 0}, new double[] {0, hit.varianceZ});
    var projection =
        new Matrix(
            new double[] {1 / Math.cos(start.phi()), 0, 0, 0, 0},
            new double[] {start.tgl() * Math.tan(start.phi()), 1, 0, 0, 0});
    Matrix shared = covariance.times(projection.transposed());
    Matrix weight = projection.times(shared).plus(1, noise).inverse();
    Matrix gain = shared.times(weight);

    Kalman.update(track, hit);

    assertThat((double) hit.chi2)
        .isCloseTo(residual.transposed().times(weight).times(residual).at(0, 0), within(1e-3));
    Errors.assertMatches(track, covariance.plus(-1, gain.times(shared.transposed())));
    double[] moved = start.offsetOf(Orbit.of(track));
    for (int i = 0; i < moved.length; i++) {
      assertThat(moved[i])
          .as("parameter %d", i)
          .isCloseTo(gain.times(residual).at(i, 0), within(0.02 * Math.sqrt(covariance.at(i, i))));
    }
    assertThat(Math.hypot(track.cosPhi, track.sinPhi)).isCloseTo(1, within(1e-6));
  }

  @Example
  void aClusterWithNoWeightGetsItsChi2AndChangesNothing() {
    TrackState track = straightTrack();
    float[] before = Errors.saved(track);
    Measurement hit = hit(track, 1, 0, 0);

    Kalman.update(track, hit);

    assertThat(hit.chi2).isGreaterThan(16);
    assertThat(Errors.saved(track)).containsExactly(before, within(0f));
  }

  @Example
  void aClusterFarOutInTheTailPullsLessThanANearerOne() {
    TrackState near = straightTrack();
    TrackState far = straightTrack();

    Kalman.update(near, hit(near, 0.2, 0, 1));
    Kalman.update(far, hit(far, 2, 0, 1));

    assertThat(far.y).isPositive().isLessThan(near.y);
  }

  private static TrackState straightTrack() {
    TrackState track = new Orbit(100, 0, 0, 0, 0, 1, Orbit.BEND).state();
    Errors.randomise(track, 1);
    return track;
  }

  private static Measurement hit(TrackState track, double dy, double dz, float weight) {
    var hit = new Measurement();
    hit.x = track.x;
    hit.y = (float) (track.y + dy);
    hit.z = (float) (track.z + dz);
    hit.varianceY = ERROR_Y * ERROR_Y;
    hit.varianceZ = ERROR_Z * ERROR_Z;
    hit.weight = weight;
    return hit;
  }
}
