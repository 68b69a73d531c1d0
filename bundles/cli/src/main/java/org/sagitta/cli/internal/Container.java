package org.sagitta.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.SettingsException;
import org.sagitta.support.StateFolders;

/** The framework as a command sees it: settings go in, and services come out. */
final class Container {
  static final String CHAIN = "sagitta.chain";
  static final String FILE_SINK = "sagitta.sink.file";

  /** Stands between a factory's PID and the name of one of its configurations. */
  static final char FACTORY = '~';

  private static final String CONFIG_ADMIN = "org.apache.felix.configadmin";
  private static final String PARQUET = "org.sagitta.parquet";
  private static final String ANY_BUNDLE = "?";
  private static final Set<String> TRACKERS =
      Set.of(
          "org.sagitta.tracker.cpu",
          "org.sagitta.tracker.gpu",
          "org.sagitta.jcuda",
          "org.sagitta.merger");

  private final BundleContext context;
  private final OptionalBundles optional;
  private Map<String, Map<String, ?>> applied = Map.of();

  Container(BundleContext context) {
    this.context = context;
    optional = new OptionalBundles(context);
  }

  /** For a command that has no restart, and whose settings may hold a password. */
  static void keepNoLastGoodSettings() {
    System.setProperty(CheckedSettings.LAST_GOOD_FOLDER, "");
  }

  /** For a command that goes on where another process has got to, and has no folder of its own. */
  static void keepReadingOrder(String use) {
    Path state =
        Optional.ofNullable(System.getenv("XDG_STATE_HOME"))
            .map(Path::of)
            .filter(Path::isAbsolute)
            .orElse(Path.of(System.getProperty("user.home"), ".local", "state"));
    System.getProperties()
        .putIfAbsent(StateFolders.READING_ORDER, state.resolve("sagitta").resolve(use).toString());
  }

  /**
   * Stores the settings, by PID, and then starts the bundles. In that order each component starts
   * once, and has started or failed by the time that this returns. An optional bundle starts if one
   * of its components reads one of the PIDs.
   */
  void start(Map<String, Map<String, ?>> settings) throws IOException, BundleException {
    start(settings, Set.of());
  }

  private void start(Map<String, Map<String, ?>> settings, Set<String> unwanted)
      throws IOException, BundleException {
    List<Bundle> bundles =
        Arrays.stream(context.getBundles())
            .filter(bundle -> !optional.contains(bundle))
            .filter(bundle -> !unwanted.contains(String.valueOf(bundle.getSymbolicName())))
            .sorted(Comparator.comparing(Container::rank))
            .toList();
    bundles.get(0).start();
    installWhatSinksNeed(settings);
    configure(settings);
    for (Bundle bundle : bundles) {
      bundle.start();
    }
    startWhatSettingsNeed();
  }

  /** Starts them likewise for a command that tracks nothing, and so must not take a GPU. */
  void startWithoutTrackers(Map<String, Map<String, ?>> settings)
      throws IOException, BundleException {
    start(settings, TRACKERS);
  }

  /**
   * Starts an optional bundle that no settings ask for, such as org.sagitta.qa. From then on its
   * exported classes can be used here; but not in the fields or signatures of a command, which are
   * loaded on every start.
   */
  void use(String symbolicName) throws IOException, BundleException {
    optional.start(optional.named(symbolicName));
  }

  /** Returns the PIDs that some component reads, if need be in an optional bundle. */
  Set<String> knownPids() throws IOException, BundleException {
    Set<String> pids = new TreeSet<>(components().pids());
    pids.addAll(optional.byPid().keySet());
    return pids;
  }

  /** Returns the PIDs of the settings that no started component reads. */
  List<String> unreadPids() {
    List<String> read = components().pids();
    return applied.keySet().stream().filter(pid -> !read.contains(withoutName(pid))).toList();
  }

  /** Comes before the settings are stored, since a file sink tries its format out as it starts. */
  void installWhatSinksNeed(Map<String, Map<String, ?>> settings)
      throws IOException, BundleException {
    if (settings.entrySet().stream()
        .filter(entry -> withoutName(entry.getKey()).equals(FILE_SINK))
        .flatMap(entry -> entry.getValue().values().stream())
        .anyMatch(value -> value.toString().strip().toLowerCase(Locale.ROOT).endsWith("parquet"))) {
      use(PARQUET);
    }
  }

  /** Starts the optional bundles that read some of the settings. */
  void startWhatSettingsNeed() throws IOException, BundleException {
    if (applied.entrySet().stream()
        .anyMatch(e -> ReaderOptions.needParquet(e.getKey(), e.getValue()))) {
      use(ReaderOptions.PARQUET_BUNDLE);
    }
    for (String pid : unreadPids()) {
      Bundle reader = optional.byPid().get(withoutName(pid));
      if (reader != null) {
        optional.start(reader);
      }
    }
  }

  private static String withoutName(String pid) {
    int split = pid.indexOf(FACTORY);
    return split < 0 ? pid : pid.substring(0, split);
  }

  /** Makes Config Admin hold just these settings, and leaves alone those that are unchanged. */
  void configure(Map<String, Map<String, ?>> settings) throws IOException {
    Map<String, Map<String, ?>> wanted = new HashMap<>(settings);
    // A command starts the run itself, with its event limit, once every sink is there.
    Map<String, Object> chain = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    chain.putAll(settings.getOrDefault(CHAIN, Map.of()));
    chain.put("autoStart", false);
    wanted.put(CHAIN, chain);

    for (String pid : applied.keySet()) {
      if (!wanted.containsKey(pid)) {
        configuration(pid).delete();
      }
    }
    for (Map.Entry<String, Map<String, ?>> entry : wanted.entrySet()) {
      if (!entry.getValue().equals(applied.get(entry.getKey()))) {
        store(entry.getKey(), entry.getValue());
      }
    }
    applied = wanted;
  }

  <T> Optional<T> find(Class<T> type) {
    return Optional.ofNullable(context.getServiceReference(type)).map(context::getService);
  }

  <T> List<T> all(Class<T> type) {
    try {
      return context.getServiceReferences(type, null).stream().map(context::getService).toList();
    } catch (InvalidSyntaxException e) {
      throw new IllegalStateException("no filter was given", e);
    }
  }

  <T> T service(Class<T> type) {
    return find(type)
        .orElseThrow(() -> new CommandFailure("no " + type.getSimpleName() + " is installed"));
  }

  <T> ServiceRegistration<T> register(Class<T> type, T service) {
    return context.registerService(type, service, null);
  }

  Components components() {
    return new Components(service(ServiceComponentRuntime.class));
  }

  private void store(String pid, Map<String, ?> values) throws IOException {
    try {
      configuration(pid).update(FrameworkUtil.asDictionary(values));
    } catch (IllegalArgumentException illegalKey) {
      throw new SettingsException(pid, illegalKey);
    }
  }

  Configuration configuration(String pid) throws IOException {
    ConfigurationAdmin admin = service(ConfigurationAdmin.class);
    int split = pid.indexOf(FACTORY);
    return split < 0
        ? admin.getConfiguration(pid, ANY_BUNDLE)
        : admin.getFactoryConfiguration(
            pid.substring(0, split), pid.substring(split + 1), ANY_BUNDLE);
  }

  /** Config Admin comes first, then the libraries, then Sagitta. */
  private static int rank(Bundle bundle) {
    String name = String.valueOf(bundle.getSymbolicName());
    return name.equals(CONFIG_ADMIN) ? 0 : name.startsWith("org.sagitta.") ? 2 : 1;
  }
}
