package org.sagitta.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link GpuInFelix} in a JVM of its own, since the emulator must be there from its start. */
@NeedsCuda
class GpuBundlesIT {
  private static final Path MERGER = Distribution.CHECKOUT.resolve("bundles/merger");
  private static final String PACKAGE = "org/sagitta/merger/internal/";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin/java").toString();
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path folder;

  @Test
  void theGpuBundleAndTheMergerCanBeReplacedWhileEventsFlow() throws IOException {
    buildMergerThatNegatesIds();

    Invocation run =
        Invocation.start(
            folder,
            List.of(
                "env",
                "CUDA_EMULATOR_SOURCES=" + folder.resolve("generated"),
                NeedsCuda.Tools.EMULATOR.resolve("run").toString(),
                JAVA,
                "--add-modules=jdk.incubator.vector",
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                "-Dpax.exam.logging=none",
                "-Dsagitta.checkout=" + Distribution.CHECKOUT,
                "-Dsagitta.scratch=" + folder,
                "-cp",
                CLASS_PATH,
                "org.junit.runner.JUnitCore",
                GpuInFelix.class.getName()));
    await().atMost(Duration.ofMinutes(5)).until(() -> !run.process().isAlive());

    assertThat(run.out()).as(run.err()).contains("OK (1 test)");
  }

  /** Changes one line of a kernel, and puts its class and its PTX into a copy of the bundle. */
  private void buildMergerThatNegatesIds() throws IOException {
    Path sources = folder.resolve("sources");
    Invocation.start(
            folder,
            List.of("cp", "-r", MERGER.resolve("src/main/java").toString(), sources.toString()))
        .assertStatus(0);
    Path kernel = sources.resolve(PACKAGE + "Packing.java");
    String original = Files.readString(kernel);
    assertThat(original).containsOnlyOnce("= hits.id(");
    Files.writeString(kernel, original.replace("= hits.id(", "= -1 - hits.id("));

    String compiler =
        Distribution.CHECKOUT.resolve("tools/kernel-compiler/target/classes").toString();
    String library = MERGER.resolveSibling("kernels/src/main/java").toString();
    Invocation.start(
            folder,
            List.of(
                JAVA,
                "-cp",
                compiler,
                "org.sagitta.compiler.KernelCompiler",
                "generated",
                "sources",
                library))
        .assertStatus(0);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", CLASS_PATH, kernel.toString()))
        .isZero();

    Path jar =
        Files.copy(
            MERGER.resolve("target/sagitta-merger.jar"), folder.resolve(GpuInFelix.NEW_MERGER));
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      for (Path file :
          List.of(
              kernel.resolveSibling("Packing.class"),
              folder.resolve("generated/ptx/" + PACKAGE + "kernels.ptx"))) {
        Files.copy(
            file,
            entries.getPath(PACKAGE + file.getFileName()),
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }
}
