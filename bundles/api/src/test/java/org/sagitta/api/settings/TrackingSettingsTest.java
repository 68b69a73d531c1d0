package org.sagitta.api.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackingSettingsTest {
  private static final Detector DETECTOR = detector(rows(20, 0.01f));

  @Test
  void theSameContentHasTheSameHash() {
    Cut cut = Cut.values()[0];

    assertThat(settings(0, Map.of()))
        .isEqualTo(settings(-0f, Map.of(cut, cut.defaultValue())))
        .extracting(TrackingSettings::hash)
        .asString()
        .matches("[0-9a-f]{16}");
  }

  @Test
  void everyPartChangesTheHash() {
    Detector otherErrors = detector(rows(20, 0.02f));

    assertThat(
            List.of(
                settings(0.5f, Map.of()),
                settings(-0.5f, Map.of()),
                new TrackingSettings(DETECTOR, 0.5f, FieldModel.UNIFORM, true, Map.of()),
                new TrackingSettings(DETECTOR, 0.5f, FieldModel.SOLENOID, false, Map.of()),
                new TrackingSettings(otherErrors, 0.5f, FieldModel.SOLENOID, true, Map.of())))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void aCutCountsWithinItsRangeAndIsRefusedOutside(Cut cut) {
    assertThat(settings(0, Map.of(cut, cut.min())).cut(cut)).isEqualTo(cut.min());
    assertThat(settings(0, Map.of(cut, cut.min())))
        .isNotEqualTo(settings(0, Map.of(cut, cut.max())));
    for (float bad : new float[] {Math.nextDown(cut.min()), Math.nextUp(cut.max()), Float.NaN}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> settings(0, Map.of(cut, bad)))
          .withMessageStartingWith(cut.key() + ": ");
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {5, -5, Float.NaN})
  void aFieldBeyondTheMagnetIsRefused(float bz) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings(bz, Map.of()))
        .withMessageContainingAll("bz: ", "-0.7 to 0.7 tesla", "kGauss");
  }

  @Test
  void bothSidesHaveTheSameRingOfSectors() {
    assertThat(DETECTOR.alpha(0)).isEqualTo(Math.toRadians(10)).isEqualTo(DETECTOR.alpha(18));
    assertThat(DETECTOR.alpha(35)).isEqualTo(Math.toRadians(-10));
  }

  @Test
  void rowsMustBeEnoughAndInOrder() {
    List<PadRow> swapped = new ArrayList<>(DETECTOR.rows());
    Collections.swap(swapped, 3, 4);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> detector(swapped))
        .withMessageStartingWith("row 4 must lie further out");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> detector(rows(3, 0.01f)))
        .withMessageEndingWith("rows, not 3");
  }

  private static TrackingSettings settings(float bz, Map<Cut, Float> cuts) {
    return new TrackingSettings(DETECTOR, bz, FieldModel.SOLENOID, true, cuts);
  }

  private static Detector detector(List<PadRow> rows) {
    return new Detector(
        "toy", 18, 10, 250, rows, new Gas(1e-3f, 3e4f), FieldMap.UNIFORM, 0.7f, List.of());
  }

  private static List<PadRow> rows(int count, float variance) {
    ClusterVariance errors = new ClusterVariance(variance, 0, 0, 0, 0, 0);
    return IntStream.range(0, count)
        .mapToObj(i -> new PadRow(85 + i, 15, 1, errors, errors))
        .toList();
  }
}
