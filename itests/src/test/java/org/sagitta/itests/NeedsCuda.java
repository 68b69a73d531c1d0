package org.sagitta.itests;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Skips a test where there is no GPU code or no emulator. In CI such a skip is a failure. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@EnabledIf(
    value = "org.sagitta.itests.NeedsCuda$Tools#areInstalled",
    disabledReason = "nvcc, ptxas or g++ is missing")
@interface NeedsCuda {
  /** The programs that such a test runs. */
  final class Tools {
    static final Path EMULATOR = Distribution.CHECKOUT.resolve("tools/cuda-emulator");

    private Tools() {}

    static boolean areInstalled() {
      return Stream.of("nvcc", "ptxas", "g++")
          .map(Programs::onThePath)
          .allMatch(Optional::isPresent);
    }
  }
}
