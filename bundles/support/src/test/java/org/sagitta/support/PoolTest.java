package org.sagitta.support;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PoolTest {
  private final Pool<byte[]> pool = new Pool<>(byte[]::new);

  @Property(seed = "1")
  void aBufferFitsAndIsHandedOutOnlyOnceUntilItIsGivenBack(
      @ForAll @IntRange(max = 100_000) int size) {
    byte[] buffer = pool.take(size);
    assertThat(buffer.length).isBetween(size, size + size / 4);

    pool.give(buffer, size);

    assertThat(pool.take(buffer.length)).isSameAs(buffer);
    assertThat(pool.take(size)).isNotSameAs(buffer);
  }
}
