package org.sagitta.kernels.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class LikelihoodTest {
  @Property(seed = "1")
  void theRoughLogarithmIsGoodToThreeHundredths(
      @ForAll @DoubleRange(min = -80, max = 80) double logarithm) {
    assertThat((double) Likelihood.roughLog((float) Math.exp(logarithm)))
        .isCloseTo(logarithm, within(0.03));
  }

  @Property(seed = "1")
  void theLogarithmNearOneIsGoodToFiveHundredths(
      @ForAll @DoubleRange(min = 0.2, max = 5) double value) {
    assertThat((double) Likelihood.logNearOne((float) value))
        .isCloseTo(Math.log(value), within(0.05));
  }
}
