package org.sagitta.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ClusterIndexTest {
  @Property(seed = "1")
  void findsTheFirstClusterWithAnId(@ForAll List<Integer> ids, @ForAll int other) {
    int[] array = ids.stream().mapToInt(id -> id).toArray();
    ClusterIndex index = new ClusterIndex(clusters(array.length).withIds(array));
    ids.forEach(id -> assertThat(index.indexOf(id)).isEqualTo(ids.indexOf(id)));
    assertThat(index.indexOf(other)).isEqualTo(ids.indexOf(other));
  }

  @Property(seed = "1")
  void findsSmallIdsLikewise(
      @ForAll List<@IntRange(max = 40) Integer> ids,
      @ForAll @IntRange(min = -2, max = 42) int other) {
    findsTheFirstClusterWithAnId(ids, other);
  }

  @Test
  void findsClustersWithoutIdsOfTheirOwnByTheirPlace() {
    ClusterIndex index = new ClusterIndex(clusters(3));
    assertThat(List.of(-1, 0, 2, 3)).map(index::indexOf).containsExactly(-1, 0, 2, -1);
  }

  private static ClusterColumns clusters(int size) {
    float[] zeros = new float[size];
    return Clusters.ofArrays(
        Frame.LOCAL, size, new short[size], new short[size], zeros, zeros, zeros);
  }
}
