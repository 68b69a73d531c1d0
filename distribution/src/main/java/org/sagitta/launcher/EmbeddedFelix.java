package org.sagitta.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;

/** A Felix that lives for one command, and leaves nothing behind. */
final class EmbeddedFelix implements AutoCloseable {
  private static final String CLI = "org.sagitta.cli";
  private static final long STOP_MILLIS = 10_000;

  private final Path storage = Files.createTempDirectory("sagitta-felix-");
  private final Framework framework;

  EmbeddedFelix() throws IOException, BundleException {
    // SLF4J 2 serves the clients of 1.7 too, as its own bundle declares.
    String packages =
        "org.slf4j;org.slf4j.event;org.slf4j.helpers;org.slf4j.spi;version=2.0.17,"
            + "org.slf4j;org.slf4j.helpers;version=1.7.36";
    Map<String, String> settings = new HashMap<>();
    settings.put(Constants.FRAMEWORK_STORAGE, storage.toString());
    settings.put(
        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
        VectorModule.load() ? packages + "," + VectorModule.NAME : packages);
    // The commands say in one line why a component did not start; these would add stack traces.
    settings.put("felix.log.level", "0");
    settings.put("ds.log.enabled", "false");
    framework = new FrameworkFactory().newFramework(settings);
    framework.start();
  }

  /** Installs every jar of a folder, and starts the command line, which starts the others. */
  void install(Path folder) throws IOException, BundleException {
    List<Path> jars;
    try (Stream<Path> files = Files.list(folder)) {
      jars = files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
    BundleContext context = framework.getBundleContext();
    for (Path jar : jars) {
      context.installBundle("reference:file:" + jar.toUri().getRawPath());
    }
    for (Bundle bundle : context.getBundles()) {
      if (CLI.equals(bundle.getSymbolicName())) {
        bundle.start();
      }
    }
  }

  /** Returns the function from arguments, and a test for a signal, to the exit status. */
  @SuppressWarnings("unchecked") // The registry knows no type arguments.
  ToIntBiFunction<String[], BooleanSupplier> commandLine() {
    BundleContext context = framework.getBundleContext();
    return context.getService(context.getServiceReference(ToIntBiFunction.class));
  }

  @Override
  public void close() throws IOException, BundleException {
    framework.stop();
    try {
      framework.waitForStop(STOP_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    try (Stream<Path> files = Files.walk(storage)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
