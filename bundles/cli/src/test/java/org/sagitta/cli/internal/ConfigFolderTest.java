package org.sagitta.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigFolderTest {
  @TempDir Path folder;

  @Test
  void filesAreNamedAsInKaraf() throws IOException {
    for (String name : List.of("a.b.cfg", "a.c-my-sink.cfg", "a.d.cfg.off", ".#a.b.cfg")) {
      Files.writeString(folder.resolve(name), "key = 1");
    }

    assertThat(new ConfigFolder(folder).read()).containsOnlyKeys("a.b", "a.c~my-sink");
  }

  @Test
  void aChangeCountsOnceTheFilesHaveRested() throws IOException {
    Path file = Files.writeString(folder.resolve("a.cfg"), "key = 1");
    ConfigFolder config = new ConfigFolder(folder);
    config.read();
    assertThat(List.of(config.hasChanged(), config.hasChanged())).containsOnly(false);

    Files.writeString(file, "");
    assertThat(config.hasChanged()).isFalse();
    Files.writeString(file, "key = 22");
    assertThat(List.of(config.hasChanged(), config.hasChanged())).containsExactly(false, true);

    assertThat(config.read()).isEqualTo(Map.of("a", Map.of("key", "22")));
    assertThat(config.hasChanged()).isFalse();
  }

  @Test
  void theSettingsThatASinkWritesThereAreNoConfiguration() throws IOException {
    Files.writeString(folder.resolve("sagitta.sink.file-my.settings.cfg"), "path = t.csv");
    ConfigFolder config = new ConfigFolder(folder);
    config.read();
    for (String stem : List.of("t", "run-7.parquet", "t.set-000001", "sagitta.set-000001")) {
      Files.writeString(folder.resolve(stem + ".settings.cfg"), "bz = 0.5");
      Files.writeString(folder.resolve(stem + ".settings.09af.cfg"), "bz = 0.2");
    }

    assertThat(List.of(config.hasChanged(), config.hasChanged())).containsOnly(false);
    assertThat(config.read()).containsOnlyKeys("sagitta.sink.file~my.settings");
  }

  @Test
  void aMissingFolderIsNamed() {
    Path missing = folder.resolve("none");

    assertThatThrownBy(new ConfigFolder(missing)::read).hasMessage(missing + ": no such folder");
  }
}
