package org.sagitta.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.settings.TrackingSettings;

class CalibrationTextTest {
  private static final String KEYS =
      """
      driftScale = 1.01 0.99
      zOffset = 0.5 -0.25
      errorScale = 1.2 1.5
      beam = 0.1 0.3
      chamber.7.sectors = 3, 20-22
      chamber.7.rows = 0-62
      chamber.7.shift = 0.1 0.2 0.3
      chamber.7.degrees = 0.01 0.02 0.03
      dead.1.sectors = 5
      noisy.0.rows = 17
      noisy.0.y = -2 3.5
      map.nodes = 2 2 2
      map.sector.9 = 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6
      """;

  @Test
  void aCalibrationFileIsWrittenWholeIntoTheSettingsAndReadsBack(@TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("calibration.cfg"), KEYS);
    TrackingSettings settings =
        TrackingSettingsText.fromMap(Map.of("bz", 0.5, "calibration", file.toString()));
    Files.delete(file);

    String text = TrackingSettingsText.write(settings);

    assertThat(TrackingSettingsText.fromMap(SettingsFiles.parse(text)))
        .isEqualTo(settings)
        .isEqualTo(inPlace(KEYS));
  }

  @Test
  void everyKeyChangesTheHash() {
    assertThat(KEYS.lines().filter(line -> !line.matches("map.nodes.*")))
        .allSatisfy(
            line -> assertThat(inPlace(KEYS.replace(line, ""))).isNotEqualTo(inPlace(KEYS)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "driftScale = 101 99 | calibration.driftScale: the scale must lie within",
        "driftScale = 1.01 | calibration.driftScale: needs 2 numbers",
        "driftScal = 1 1 | calibration.driftScale",
        "dead.0.rows = 3, 9 | calibration.dead.0.rows: must be one range",
        "dead.0.sectors = 36 | has the sectors 0 to 35, not 36",
        "noisy.0.y = 3 -3 | calibration.noisy.0: it needs",
        "chamber.2.degrees = 0 0 5 | calibration.chamber.2: a chamber moves by at most",
        "map.sector.0 = 1 2 3 | calibration.map.nodes: must be set"
      })
  void aBadValueIsRefusedWithItsKey(String line, String message) {
    assertThatThrownBy(() -> inPlace(line)).hasMessageContaining(message);
  }

  private static TrackingSettings inPlace(String keys) {
    Map<String, String> values = new HashMap<>(Map.of("bz", "0.5"));
    SettingsFiles.parse(keys).forEach((key, value) -> values.put("calibration." + key, value));
    return TrackingSettingsText.fromMap(values);
  }
}
