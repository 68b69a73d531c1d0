package org.sagitta.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TruthTest {
  private static final List<Truth.Particle> THREE =
      Collections.nCopies(3, new Truth.Particle(true, 1, 0.14f, 0, 9, 85, 1, 0, List.of()));

  @Test
  void labelsAreFoundByAnyIdInAnyOrder() {
    Truth truth = new Truth(THREE, new int[] {70, -5, 1}, new int[] {0, 1, 2, 1, -1, -1, 2, 0, -1});

    assertThat(IntStream.of(70, -5, 1, 0, 2).map(id -> truth.label(id, 0)))
        .containsExactly(0, 1, 2, Truth.NONE, Truth.NONE);
    assertThat(truth.label(70, 2)).isEqualTo(2);
  }

  @Test
  void anAmbiguousIdAndAnUnknownParticleAreRefused() {
    assertThatThrownBy(() -> new Truth(THREE, new int[] {4, 4}, new int[6]))
        .hasMessage("two clusters have the id 4");
    assertThatThrownBy(() -> new Truth(THREE, new int[] {4}, new int[] {0, 3, 0}))
        .hasMessage("cluster 4 has the label 3, but there are 3 particles");
  }
}
