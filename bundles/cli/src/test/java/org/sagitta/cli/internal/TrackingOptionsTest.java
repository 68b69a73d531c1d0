package org.sagitta.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sagitta.api.settings.TrackingSettings;
import org.sagitta.support.SettingsException;
import org.sagitta.support.TrackingSettingsText;
import org.sagitta.support.input.EventSettings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;

class TrackingOptionsTest {
  @TempDir Path folder;

  @Command
  static final class Host {
    @Mixin TrackingOptions options;
  }

  @Test
  void optionsWinOverASettingsFile() throws IOException {
    TrackingSettings earlier = TrackingSettingsText.fromMap(Map.of("bz", 0.2, "field", "uniform"));
    String file = write(TrackingSettingsText.write(earlier));

    assertThat(tracking("--settings", file)).isEqualTo(earlier);
    assertThat(tracking("--settings", file, "--bz", "-0.5", "--detector", "alice-run3"))
        .isEqualTo(
            TrackingSettingsText.fromMap(
                Map.of("bz", -0.5, "field", "uniform", "detector", "alice-run3")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --threads 1               | --bz is required
          --bz 5                    | --bz: 5.0 is outside the range of alice-run2
          --bz 0,5                  | --bz: "0,5" is not a number
          --bz 0 --field dipole     | --field: "dipole" is not one of solenoid, uniform
          --bz 0 --detector star    | --detector: "star" is neither a file nor one of
          --bz 0 --threads -1       | --threads: -1 is negative
          """)
  void aBadOptionIsWrongUsage(String arguments, String message) {
    assertThatThrownBy(() -> tracking(arguments.split(" ")))
        .isInstanceOf(ParameterException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void aBadSettingsFileIsBadInput() throws IOException {
    String file = write("feild = uniform\n");

    assertThatThrownBy(() -> tracking("--settings", file, "--bz", "0"))
        .isInstanceOf(SettingsException.class)
        .hasMessage(file + ": feild: no such key; the nearest is field");
  }

  @Test
  void theEventsOwnSettingsSupplyTheFieldAndMustNotBeContradicted() throws IOException {
    EventSettings.write(folder, -0.500668f, true);
    String events = folder.toString();

    assertThat(tracking(events))
        .isEqualTo(TrackingSettingsText.fromMap(Map.of("bz", -0.500668, "field", "uniform")));
    assertThat(tracking(events, "--bz", "-0.5", "--field", "solenoid"))
        .isEqualTo(TrackingSettingsText.fromMap(Map.of("bz", -0.5)));
    assertThatThrownBy(() -> tracking(events, "--bz", "0.5"))
        .isInstanceOf(ParameterException.class)
        .hasMessage("--bz: 0.5 contradicts " + events + "/config.dump, which gives -0.500668 T");
    assertThatThrownBy(() -> tracking(events, "--settings", write("bz = 0.2")))
        .hasMessageStartingWith("bz: 0.2 contradicts");
  }

  private String write(String text) throws IOException {
    return Files.writeString(folder.resolve("a.cfg"), text).toString();
  }

  private static TrackingSettings tracking(String... arguments) {
    String[] all = Stream.concat(Stream.of("events"), Stream.of(arguments)).toArray(String[]::new);
    TrackingOptions options = CommandLine.populateCommand(new Host(), all).options;
    return TrackingSettingsText.fromMap(options.settings().get(TrackingSettingsText.PID));
  }
}
