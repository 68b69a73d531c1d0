package org.sagitta.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * The bundles of the folder {@code optional}, which cost a command nothing until it needs one. Then
 * all are installed, and that one is started with those that the framework wires it to.
 */
final class OptionalBundles {
  private static final Pattern PIDS = Pattern.compile("configuration-pid=\"([^\"]+)\"");

  private final BundleContext context;
  private final List<Bundle> installed = new ArrayList<>();

  OptionalBundles(BundleContext context) {
    this.context = context;
  }

  boolean contains(Bundle bundle) {
    return installed.contains(bundle);
  }

  Bundle named(String symbolicName) throws IOException, BundleException {
    return all().stream()
        .filter(bundle -> symbolicName.equals(bundle.getSymbolicName()))
        .findFirst()
        .orElseThrow(() -> new CommandFailure("the bundle " + symbolicName + " is missing"));
  }

  /** Returns the bundle whose component reads each PID. */
  Map<String, Bundle> byPid() throws IOException, BundleException {
    Map<String, Bundle> readers = new TreeMap<>();
    for (Bundle bundle : all()) {
      String components = bundle.getHeaders().get("Service-Component");
      for (String path : components == null ? new String[0] : components.split(",")) {
        Matcher pids = PIDS.matcher(text(bundle, path.strip()));
        while (pids.find()) {
          Stream.of(pids.group(1).split(" ")).forEach(pid -> readers.put(pid, bundle));
        }
      }
    }
    return readers;
  }

  /** Starts a bundle, after the optional ones that it requires. */
  void start(Bundle bundle) throws BundleException {
    context.getBundle(0).adapt(FrameworkWiring.class).resolveBundles(List.of(bundle));
    start(bundle, new HashSet<>());
  }

  private void start(Bundle bundle, Set<Bundle> seen) throws BundleException {
    if (!contains(bundle) || !seen.add(bundle)) {
      return;
    }
    BundleWiring wiring = bundle.adapt(BundleWiring.class);
    // Without a wiring, starting fails with the requirement that is not met.
    for (BundleWire wire : wiring == null ? List.<BundleWire>of() : wiring.getRequiredWires(null)) {
      start(wire.getProviderWiring().getBundle(), seen);
    }
    bundle.start();
  }

  private List<Bundle> all() throws IOException, BundleException {
    if (installed.isEmpty()) {
      Path folder = Path.of(context.getProperty("sagitta.bundles")).resolveSibling("optional");
      try (Stream<Path> files = Files.list(folder)) {
        for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
          installed.add(context.installBundle("reference:file:" + jar.toUri().getRawPath()));
        }
      }
    }
    return installed;
  }

  /** A path with a wildcard, which bnd does not write, has no text. */
  private static String text(Bundle bundle, String path) throws IOException {
    URL entry = bundle.getEntry(path);
    if (entry == null) {
      return "";
    }
    try (InputStream in = entry.openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
