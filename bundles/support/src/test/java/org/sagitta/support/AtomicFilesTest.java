package org.sagitta.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void aFailureNamesTheFileAndTheCauseAndLeavesTheOldContent() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Path under = file.resolve("b");

    assertThatIOException()
        .isThrownBy(() -> AtomicFiles.write(under, out -> out.write('x')))
        .withMessage("cannot write %s: %s: a file is in the way", under, file);
    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFiles.write(
                    file,
                    out -> {
                      throw new IOException("the disk is full");
                    }))
        .withMessage("cannot write %s: the disk is full", file);
    assertThat(folder.toFile().list()).containsExactly("a");
    assertThat(file).hasContent("old");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void neitherALinkNorAPipeIsReplaced() throws Exception {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    AtomicFiles.write(link, out -> out.write('x'));

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThatIOException()
        .isThrownBy(() -> AtomicFiles.write(pipe, out -> out.write('x')))
        .withMessageEndingWith("it is not a plain file");
  }
}
