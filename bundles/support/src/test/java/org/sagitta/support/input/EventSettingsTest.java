package org.sagitta.support.input;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sagitta.support.Detectors;
import org.sagitta.support.SettingsException;

class EventSettingsTest {
  private static final String SECTOR =
      "0\n159\n0.17 0.35 0.98 0.17 0 0.35 83.65 247.7 0.05 249.8 0.11 1 0.23 0.4\n"
          + "-5.00668\n2 4 3.5 3.5 12.25\n"
          + "85.2\n".repeat(159)
          + "0.1\n".repeat(42);
  private static final byte[] TEXT = ("36\n" + SECTOR.repeat(36)).getBytes(US_ASCII);
  private static final byte[] CONFIG =
      ByteBuffer.allocate(6).order(LITTLE_ENDIAN).putFloat(2).put((byte) 1).array();

  @TempDir Path folder;

  private static byte[] o2(int continuousMaxTimeBin) {
    ByteBuffer bytes = ByteBuffer.allocate(32).order(LITTLE_ENDIAN).putLong(24).putFloat(5);
    return bytes.putInt(0).putInt(1).putInt(continuousMaxTimeBin).array();
  }

  private EventSettings with(String name, byte[] content) throws IOException {
    Files.write(folder.resolve(name), content);
    return EventSettings.of(folder.resolve("event.0.dump")).orElseThrow();
  }

  @Test
  void eachEraGivesItsFieldInTeslaAndTheLaterOneWins() throws IOException {
    Path settings = folder.resolve("settings.dump");

    assertThat(EventSettings.of(folder)).isEmpty();
    assertThat(with("settings.dump", TEXT))
        .isEqualTo(new EventSettings(settings, -0.500668f, false, OptionalInt.of(159)));
    assertThat(with("config.dump", CONFIG))
        .isEqualTo(
            new EventSettings(folder.resolve("config.dump"), 0.2f, true, OptionalInt.empty()));
    assertThat(with("settings.dump", o2(0)))
        .isEqualTo(new EventSettings(settings, 0.5f, false, OptionalInt.empty()));
  }

  @Test
  void onlyTheNominalFieldAndTheSameRowsAgree() throws IOException {
    EventSettings settings = with("settings.dump", TEXT);

    assertThat(settings.contradiction(-0.5f)).isEmpty();
    assertThat(settings.contradiction(0.5f)).isPresent();
    assertThat(settings.contradiction(-0.49f)).isPresent();
    assertThat(settings.contradiction(Detectors.load("alice-run2"))).isEmpty();
    assertThat(settings.contradiction(Detectors.load("alice-run3"))).isPresent();
  }

  @Test
  void continuousTimeFramesAreRefusedByName() {
    assertThatThrownBy(() -> with("settings.dump", o2(-1)))
        .hasMessageContaining("continuous time frames");
  }

  @Test
  void aCutFileIsRefused() {
    for (int length = 0; length < 32; length++) {
      assertRefused("settings.dump", Arrays.copyOf(o2(0), length));
      assertRefused("settings.dump", Arrays.copyOf(TEXT, length * TEXT.length / 32));
    }
    for (int length = 0; length < CONFIG.length; length++) {
      assertRefused("config.dump", Arrays.copyOf(CONFIG, length));
    }
  }

  private void assertRefused(String name, byte[] content) {
    assertThatThrownBy(() -> with(name, content))
        .isInstanceOf(SettingsException.class)
        .hasMessageStartingWith(folder.resolve(name) + ": is damaged");
  }
}
