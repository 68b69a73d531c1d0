package org.sagitta.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class TracksTest {
  private static final Tracks.Diagnostics CLEAN = new Tracks.Diagnostics(true, 0, 0);

  @Test
  void aTrackReadsItsOwnValuesAndIds() {
    Track t = twoTracks(13).get(1);

    assertThat(List.of(t.alpha(), t.x(), t.y(), t.z(), t.sinPhi(), t.tgl(), t.qPt(), t.chi2()))
        .containsExactly(36f, 37f, 38f, 39f, 40f, 41f, 42f, 43f);
    assertThat(t.ndf()).isEqualTo(44);
    assertThat(List.of(t.dEdx(), t.approach().distance(), t.approach().qPtError()))
        .containsExactly(60f, 61f, 71f);
    assertThat(t.clusterIds()).isEqualTo(IntBuffer.wrap(new int[] {11, 12, 13}));
    assertThat(t.clusterIds().isReadOnly()).isTrue();
  }

  @Test
  void theCovarianceIsASymmetricLowerTriangle() {
    Track track = twoTracks(13).get(0);

    assertThat(track.covariance(0, 0)).isEqualTo(9);
    assertThat(track.covariance(2, 1)).isEqualTo(13).isEqualTo(track.covariance(1, 2));
    assertThat(track.covariance(4, 4)).isEqualTo(23);
    assertThatThrownBy(() -> track.covariance(5, 0)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void momentumFollowsFromTheParameters() {
    Track track = track(3, 0.5f, (float) Math.sinh(-0.9), -4);

    assertThat(track.pt()).isEqualTo(0.25f);
    assertThat(track.eta()).isCloseTo(-0.9f, within(1e-6f));
    assertThat(track.phi()).isCloseTo((float) (3 + Math.PI / 6 - 2 * Math.PI), within(1e-6f));
  }

  @Test
  void anUnmeasuredMomentumIsZeroAndNotInfinite() {
    assertThat(track(0, 0, 0, 0).pt()).isZero();
  }

  @Test
  void tracksAreEqualByContent() {
    assertThat(twoTracks(13)).isEqualTo(twoTracks(13)).hasSameHashCodeAs(twoTracks(13));
    assertThat(twoTracks(13)).isNotEqualTo(twoTracks(14));
    assertThat(track(0, 0, 0, 1)).isNotEqualTo(track(0, 0, 0, -1));
  }

  @Test
  void arraysThatDisagreeAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Tracks(new float[0], new int[] {0, 0}, new int[0], CLEAN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Tracks(new float[0], new int[] {0}, new int[1], CLEAN));
  }

  /** Each value is its own index. */
  private static Tracks twoTracks(int lastId) {
    float[] values = new float[2 * Tracks.VALUES_PER_TRACK];
    for (int i = 0; i < values.length; i++) {
      values[i] = i;
    }
    return new Tracks(values, new int[] {0, 1, 4}, new int[] {10, 11, 12, lastId}, CLEAN);
  }

  private static Track track(float alpha, float sinPhi, float tgl, float qPt) {
    float[] values =
        Arrays.copyOf(new float[] {alpha, 0, 0, 0, sinPhi, tgl, qPt}, Tracks.VALUES_PER_TRACK);
    return new Tracks(values, new int[] {0, 0}, new int[0], CLEAN).get(0);
  }
}
